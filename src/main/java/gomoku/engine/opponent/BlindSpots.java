package gomoku.engine.opponent;

import static gomoku.engine.opponent.Temperament.blend;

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
 * @param own how often a line of its own is missed, where the other side's is 1
 */
record BlindSpots(
    double plain, double split, double diagonal, double fork, double far, double own) {
  static final BlindSpots NONE = new BlindSpots(0, 0, 0, 0, 0, 0.5);

  /** How far from the last move the eye reaches, in steps. */
  private static final int NEAR = 3;

  BlindSpots towards(BlindSpots other, double part) {
    return new BlindSpots(
        blend(plain, other.plain, part),
        blend(split, other.split, part),
        blend(diagonal, other.diagonal, part),
        blend(fork, other.fork, part),
        blend(far, other.far, part),
        blend(own, other.own, part));
  }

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
