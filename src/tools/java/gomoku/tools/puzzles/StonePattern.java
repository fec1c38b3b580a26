package gomoku.tools.puzzles;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Tells positions apart regardless of turning, mirroring, sliding and which side attacks. */
public final class StonePattern {
  private StonePattern() {}

  /** Returns a text that two positions share only if they are the same pattern of stones. */
  public static String key(Game game) {
    return Stream.of(Symmetry.values())
        .map(way -> key(game, way))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static String key(Game game, Symmetry way) {
    List<Point> ours = turned(game, game.toMove(), way);
    List<Point> theirs = turned(game, game.toMove().opponent(), way);
    Point origin =
        Stream.concat(ours.stream(), theirs.stream()).min(Point::compareTo).orElse(new Point(0, 0));
    return offsets(ours, origin) + " against " + offsets(theirs, origin);
  }

  private static List<Point> turned(Game game, Stone side, Symmetry way) {
    return game.board().stones(side).stream()
        .map(point -> way.apply(point, game.size()))
        .sorted()
        .toList();
  }

  private static List<String> offsets(List<Point> stones, Point origin) {
    return stones.stream()
        .map(point -> (point.column() - origin.column()) + ":" + (point.row() - origin.row()))
        .toList();
  }
}
