package gomoku;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Short ways to write a game in a test. */
public final class Games {
  private static final Pattern POINT = Pattern.compile("[a-z][0-9]+");

  private Games() {}

  public static List<Point> points(String names) {
    return POINT.matcher(names).results().map(name -> Point.of(name.group())).toList();
  }

  public static Game played(String moves) {
    return played(15, Rule.FREESTYLE, moves);
  }

  public static Game played(int size, Rule rule, String moves) {
    Game game = Game.start(size, rule);
    for (Point point : points(moves)) {
      game = game.play(point).orElseThrow();
    }
    return game;
  }

  public static Game setUp(int size, Rule rule, String x, String o, Stone toMove) {
    Board board = Board.empty(size);
    for (Point point : points(x)) {
      board = board.with(point, Stone.X);
    }
    for (Point point : points(o)) {
      board = board.with(point, Stone.O);
    }
    return Game.setUp(board, rule, toMove);
  }

  /** Up to so many legal moves, crowded about the centre so that they make shapes. */
  public static Game random(Random random, int size, Rule rule, int moves) {
    Game game = Game.start(size, rule);
    while (!game.isOver() && game.moveCount() < moves) {
      double spread = 1.5 + Math.sqrt(game.moveCount()) / 4;
      Point point =
          new Point(
              (int) Math.round(size / 2 + random.nextGaussian() * spread),
              (int) Math.round(size / 2 + random.nextGaussian() * spread));
      if (game.play(point) instanceof Game next) {
        game = next;
      } else if (game.mustPass()) {
        game = game.pass().orElseThrow();
      }
    }
    return game;
  }
}
