package gomoku.tools.puzzles;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells positions apart regardless of turning, mirroring, sliding and which side attacks. */
public final class Symmetry {
  private Symmetry() {}

  /** Returns a text that two positions share only if they are the same pattern of stones. */
  public static String key(Game game) {
    return IntStream.range(0, 8)
        .mapToObj(way -> key(game, way))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static String key(Game game, int way) {
    List<Point> ours = turned(game.board().stones(game.toMove()), way);
    List<Point> theirs = turned(game.board().stones(game.toMove().opponent()), way);
    Point origin =
        Stream.concat(ours.stream(), theirs.stream()).min(Point::compareTo).orElse(new Point(0, 0));
    return offsets(ours, origin) + " against " + offsets(theirs, origin);
  }

  private static List<Point> turned(List<Point> stones, int way) {
    return stones.stream()
        .map(point -> (way & 1) == 0 ? point : new Point(-point.column(), point.row()))
        .map(point -> (way & 2) == 0 ? point : new Point(point.column(), -point.row()))
        .map(point -> (way & 4) == 0 ? point : new Point(point.row(), point.column()))
        .sorted()
        .toList();
  }

  private static List<String> offsets(List<Point> stones, Point origin) {
    return stones.stream()
        .map(point -> (point.column() - origin.column()) + ":" + (point.row() - origin.row()))
        .toList();
  }
}
