package gomoku.coach;

import gomoku.rules.Direction;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Figure;
import gomoku.shape.Shape;
import gomoku.shape.Shapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A four or an open three that stands on the board.
 *
 * @param gains where its owner would make five of the four, or an open four of the three
 * @param blocks where one stone of the other side would stop it, forbidden points included
 */
record Threat(Shape shape, List<Point> stones, List<Point> gains, List<Point> blocks) {
  /** Finds a side's threats, strongest first. */
  static List<Threat> all(Shapes shapes, Stone side) {
    Map<List<Point>, List<Figure>> byStones = new LinkedHashMap<>();
    for (Point point : shapes.making(Shape.OPEN_FOUR, side)) {
      for (Direction direction : Direction.values()) {
        Figure figure = shapes.figure(point, direction, side);
        if (figure.shape().atLeast(Shape.OPEN_FOUR)) {
          byStones.computeIfAbsent(figure.partners(), stones -> new ArrayList<>()).add(figure);
        }
      }
    }
    return byStones.values().stream()
        .map(figures -> of(shapes, side, figures))
        .sorted(Comparator.comparing(Threat::shape).reversed())
        .toList();
  }

  private static Threat of(Shapes shapes, Stone side, List<Figure> figures) {
    Figure first = figures.get(0);
    List<Point> gains = figures.stream().map(Figure::point).toList();
    if (first.shape() == Shape.FIVE) {
      return gains.size() == 1
          ? new Threat(Shape.FOUR, first.partners(), gains, gains)
          : new Threat(Shape.OPEN_FOUR, first.partners(), gains, List.of());
    }
    List<Point> blocks =
        IntStream.rangeClosed(-4, 4)
            .mapToObj(steps -> first.point().step(first.direction(), steps))
            .filter(shapes.board()::isEmpty)
            .filter(block -> stops(shapes.with(block, side.opponent()), side, figures))
            .toList();
    return new Threat(Shape.OPEN_THREE, first.partners(), gains, blocks);
  }

  private static boolean stops(Shapes after, Stone side, List<Figure> gains) {
    return gains.stream()
        .filter(gain -> after.board().isEmpty(gain.point()))
        .map(gain -> after.figure(gain.point(), gain.direction(), side).shape())
        .noneMatch(Shape.OPEN_FOUR::equals);
  }

  boolean isFour() {
    return shape.holdsFour();
  }

  boolean isSplit() {
    return stones.get(0).distance(stones.get(stones.size() - 1)) >= stones.size();
  }

  /** Returns "open three", "split three", "four" or "open four". */
  String noun() {
    return isFour()
        ? (shape == Shape.FOUR ? "four" : "open four")
        : (isSplit() ? "split three" : "open three");
  }

  /** Returns "H10 to J8". */
  String span() {
    return Phrases.point(stones.get(0)) + " to " + Phrases.point(stones.get(stones.size() - 1));
  }

  /** Returns "an open three, H10 to J8". */
  String phrase() {
    return (noun().startsWith("open") ? "an " : "a ") + noun() + ", " + span();
  }
}
