package gomoku.coach;

import gomoku.rules.Move;
import gomoku.rules.Point;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one move.
 *
 * @param number counted from 1
 * @param idea null for a pass or a forbidden move
 * @param winIn plies from this move to a five of the mover's that is proved, or 0
 * @param wasLost whether every move lost here
 * @param cost how much of the expected result it gave away, where a win is 1
 * @param fault null unless it is a mistake or a blunder
 * @param better what a better move does that this one does not; never one that is proved to lose
 * @param refutation the play that punishes a fault, from the reply on
 */
public record Note(
    int number,
    Move move,
    Verdict verdict,
    @Nullable Idea idea,
    int winIn,
    boolean wasLost,
    double cost,
    @Nullable Fault fault,
    @Nullable Idea better,
    List<Point> refutation) {

  /** The forced win that the fault allowed. */
  public Optional<ForcedWin> allowedWin() {
    if (fault instanceof Fault.MissedWin missed) {
      return Optional.ofNullable(missed.allowed());
    }
    if (fault instanceof Fault.IgnoredPlan ignored) {
      return Optional.of(ignored.win());
    }
    return fault instanceof Fault.AllowedWin it ? Optional.of(it.win()) : Optional.empty();
  }

  /** What to practise, so as not to make this fault again. */
  public Optional<PuzzleTheme> theme() {
    if (fault instanceof Fault.MissedWin missed) {
      return Optional.of(missed.win().attackTheme());
    }
    boolean blocked = idea != null && idea.find(Purpose.Blocks.class).isPresent();
    if (fault instanceof Fault.IgnoredLine || (fault instanceof Fault.AllowedWin && blocked)) {
      return Optional.of(PuzzleTheme.WHICH_END);
    }
    return fault instanceof Fault.Forfeit
        ? Optional.of(PuzzleTheme.FORBIDDEN_POINT)
        : allowedWin().map(ForcedWin::defenceTheme);
  }
}
