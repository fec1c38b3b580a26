package gomoku.arena;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells an engine a whole position. The protocol names no colours, so engines take the first stone
 * for x's, and move for whoever did not lay the last.
 */
final class BoardCommand {
  private BoardCommand() {}

  static List<String> lines(Game game) {
    List<String> lines = new ArrayList<>(List.of("BOARD"));
    for (Point point : inOrder(game)) {
      lines.add(text(point) + (game.board().at(point) == game.toMove() ? ",1" : ",2"));
    }
    lines.add("DONE");
    return lines.size() == 2 ? List.of("BEGIN") : lines;
  }

  static String text(Point point) {
    return point.column() + "," + point.row();
  }

  /** Alternating, with the opponent's last. With no setup or pass, that is the order of play. */
  private static List<Point> inOrder(Game game) {
    List<Point> theirs = latestFirst(game, game.toMove().opponent());
    List<Point> own = latestFirst(game, game.toMove());
    List<Point> order = new ArrayList<>();
    for (int index = 0; index < Math.max(theirs.size(), own.size()); index++) {
      theirs.stream().skip(index).limit(1).forEach(order::add);
      own.stream().skip(index).limit(1).forEach(order::add);
    }
    Collections.reverse(order);
    if (game.rule() == Rule.RENJU) {
      // x has its own rules here, so a stone of x comes first even if that breaks the alternation.
      IntStream.range(0, order.size() - 1)
          .filter(index -> game.board().at(order.get(index)) == Stone.X)
          .findFirst()
          .ifPresent(index -> order.add(0, order.remove(index)));
    }
    return order;
  }

  private static List<Point> latestFirst(Game game, Stone side) {
    Stream<Point> played =
        game.moves().stream()
            .filter(move -> move.side() == side)
            .map(Move::point)
            .filter(Objects::nonNull);
    List<Point> stones = new ArrayList<>(game.rewind(0).board().stones(side));
    played.forEach(stones::add);
    Collections.reverse(stones);
    return stones;
  }
}
