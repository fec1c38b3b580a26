package gomoku.shape;

import gomoku.rules.Direction;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * What a stone on a point makes along one line.
 *
 * @param partnerBits the other stones of the shape; bit {@link #REACH} stands for the point itself
 */
public record Figure(Shape shape, Point point, Direction direction, int partnerBits) {
  /** How far a line is read each way: four for the five, and one more to see an overline. */
  static final int REACH = 5;

  /** Returns the other stones of the shape, in order along the line. */
  public List<Point> partners() {
    List<Point> partners = new ArrayList<>();
    for (int bits = partnerBits; bits != 0; bits &= bits - 1) {
      partners.add(point.step(direction, Integer.numberOfTrailingZeros(bits) - REACH));
    }
    return partners;
  }

  /** Returns whether the other stones have a gap between them. */
  public boolean isSplit() {
    int packed = partnerBits >>> Integer.numberOfTrailingZeros(partnerBits);
    return (packed & (packed + 1)) != 0;
  }

  /** Returns whether the line is a diagonal. */
  public boolean isDiagonal() {
    return direction == Direction.RISING || direction == Direction.FALLING;
  }
}
