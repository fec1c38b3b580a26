package gomoku.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The turns and mirrors that leave some stones as they are. They may shift the board too, so they
 * need not pass through its centre. Points that one of them joins are the same move.
 */
public final class StoneSymmetries {
  private final List<UnaryOperator<Point>> maps = new ArrayList<>();

  /** Finds the symmetries of the stones on a board that is not empty. */
  public StoneSymmetries(Board board) {
    List<Point> stones =
        Stream.of(Stone.values()).flatMap(side -> board.stones(side).stream()).toList();
    Point least = Collections.min(stones);
    for (Symmetry symmetry : Symmetry.values()) {
      // If the stones map onto themselves, the least of the images has to land on the least stone.
      Point image =
          Collections.min(
              stones.stream().map(stone -> symmetry.apply(stone, board.size())).toList());
      UnaryOperator<Point> map =
          point ->
              symmetry
                  .apply(point, board.size())
                  .step(Direction.ROW, least.column() - image.column())
                  .step(Direction.COLUMN, least.row() - image.row());
      if (stones.stream().allMatch(stone -> board.at(map.apply(stone)) == board.at(stone))) {
        maps.add(map);
      }
    }
  }

  /** Returns the first of some points that is the same move as this one, if any is. */
  public Optional<Point> sameMove(Point point, List<Point> among) {
    return among.stream()
        .filter(other -> maps.stream().anyMatch(map -> map.apply(point).equals(other)))
        .findFirst();
  }

  /** Returns the points, without those that are the same move as an earlier one. */
  public List<Point> distinct(List<Point> points) {
    List<Point> kept = new ArrayList<>();
    points.stream().filter(point -> sameMove(point, kept).isEmpty()).forEachOrdered(kept::add);
    return List.copyOf(kept);
  }
}
