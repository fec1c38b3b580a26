package gomoku.coach;

import gomoku.rules.Direction;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Figure;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A row, a column or a diagonal.
 *
 * @param from for a diagonal, a stone to find it by; otherwise its first point
 * @param stones those that make the shape with the new one
 */
public record BoardLine(Direction direction, Point from, List<Point> stones) {
  /** The lines on which a side's stone on a point makes its shape. */
  static List<BoardLine> of(ShapeReader shapes, Point point, Stone side) {
    Shape made = shapes.made(point, side);
    Shape least = made.isFork() ? Shape.OPEN_THREE : made;
    return Stream.of(Direction.values())
        .map(direction -> shapes.figure(point, direction, side))
        .filter(figure -> figure.shape().atLeast(least) && !figure.partners().isEmpty())
        .sorted(Comparator.comparing(Figure::shape).reversed())
        .map(BoardLine::of)
        .toList();
  }

  private static BoardLine of(Figure figure) {
    Point point = figure.point();
    return new BoardLine(
        figure.direction(),
        switch (figure.direction()) {
          case ROW -> new Point(0, point.row());
          case COLUMN -> new Point(point.column(), 0);
          case RISING, FALLING ->
              Collections.max(figure.partners(), Comparator.comparing(point::distance));
        },
        figure.partners());
  }

  static List<Point> stones(List<BoardLine> lines) {
    return lines.stream().flatMap(line -> line.stones().stream()).toList();
  }
}
