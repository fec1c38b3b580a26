package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a board shows beside a sentence, so that each point which it names can be seen.
 *
 * @param line played out from the position, stone by stone
 * @param lit the stones of the lines that are spoken of
 * @param advised the points to play
 * @param played the move that is judged. It is not on this board if the line is what it missed.
 */
public record Scene(
    Game from, List<Point> line, List<Point> lit, List<Point> advised, @Nullable Point played) {
  public static Scene of(Game position) {
    return new Scene(position, List.of(), List.of(), List.of(), null);
  }

  /** A position with the lines of its last move lit. */
  public static Scene ofLastMove(Game game) {
    return game.lastMove()
        .map(Move::point)
        .filter(point -> !game.isOver())
        .map(
            point ->
                of(game)
                    .lighting(Idea.of(game.rewind(game.moveCount() - 1), point).chief().stones()))
        .orElse(of(game));
  }

  /** The position after so many stones of the line. */
  public Game after(int stones) {
    Game game = from;
    for (Point point : line.subList(0, stones)) {
      game = game.play(point).orElseThrow();
    }
    return game;
  }

  public Scene playing(List<Point> moves) {
    return new Scene(from, moves, lit, advised, played);
  }

  public Scene playing(ForcedWin win) {
    return playing(win.toShow()).lighting(win.stones());
  }

  /** Of these points, it takes those that hold a stone from the start. */
  public Scene lighting(List<Point> points) {
    List<Point> stones =
        Stream.concat(lit.stream(), points.stream())
            .filter(point -> from.board().at(point) != null)
            .toList();
    return new Scene(from, line, stones, advised, played);
  }

  public Scene advising(List<Point> points) {
    return new Scene(from, line, lit, points, played);
  }

  public Scene about(@Nullable Point move) {
    return new Scene(from, line, lit, advised, move);
  }
}
