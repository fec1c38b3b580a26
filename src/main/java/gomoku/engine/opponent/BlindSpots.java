package gomoku.engine.opponent;

import gomoku.rules.Point;
import gomoku.shape.Figure;
import org.jspecify.annotations.Nullable;

/**
 * The chances, on each move, of overlooking a line of stones. They add up as independent risks.
 *
 * @param plain any line
 * @param split a line with a gap in it
 * @param diagonal a diagonal line
 * @param fork that two lines of the other side cross on one point, though each is seen
 * @param far a line with no stone near the last move
 */
record BlindSpots(double plain, double split, double diagonal, double fork, double far) {
  static final BlindSpots NONE = new BlindSpots(0, 0, 0, 0, 0);

  /** How far from the last move the eye reaches, in steps. */
  private static final int NEAR = 3;

  double chanceToMiss(Figure figure, @Nullable Point lastMove) {
    boolean isFar =
        lastMove != null
            && figure.partners().stream().allMatch(stone -> stone.distance(lastMove) > NEAR);
    return 1
        - (1 - plain)
            * (figure.isSplit() ? 1 - split : 1)
            * (figure.isDiagonal() ? 1 - diagonal : 1)
            * (isFar ? 1 - far : 1);
  }
}
