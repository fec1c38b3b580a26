package gomoku.coach;

import gomoku.rules.Decision;
import gomoku.rules.Role;
import gomoku.rules.Stone;
import org.jspecify.annotations.Nullable;

/**
 * A stone or a choice under an opening rule, judged by what its maker wanted.
 *
 * @param by the side that its maker held in the end
 * @param forX x's expected result after it, and after any more stones of the same turn
 * @param better null unless it is a mistake or a blunder
 */
public record OpeningNote(
    Role role,
    Stone by,
    Decision decision,
    Aim aim,
    Verdict verdict,
    double forX,
    @Nullable Decision better) {
  /** What the player wanted. */
  public enum Aim {
    /** Swaps or offers are still to come, which no search of the position allows for. */
    NOT_JUDGED,
    /** The other player was about to take either side. */
    LEVEL_POSITION,
    BETTER_SIDE,
    /** Of the points on offer, the one that helps x least. */
    WORST_OFFER
  }

  /** A lopsided position is no praise, even where this stone could not have mended it. */
  boolean isJudged() {
    return aim != Aim.NOT_JUDGED && !(aim == Aim.LEVEL_POSITION && verdict == Verdict.GOOD);
  }

  /** The side that stands better. */
  public Stone favoured() {
    return forX >= 0.5 ? Stone.X : Stone.O;
  }

  /** Whether that side is proved to win. */
  public boolean isProved() {
    return forX == 0 || forX == 1;
  }
}
