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
 * @param outlook how the game stood for the mover
 * @param cost how much of the expected result it gave away, where a win is 1
 * @param fault null unless it is a mistake or a blunder
 * @param missed the win that a fault passed over, whether or not that is the chief thing wrong
 * @param better what a better move does that this one does not; never one that is proved to lose
 * @param refutation the play that punishes a fault, from the reply on
 */
public record Note(
    int number,
    Move move,
    Verdict verdict,
    @Nullable Idea idea,
    int winIn,
    Outlook outlook,
    double cost,
    @Nullable Fault fault,
    @Nullable ForcedWin missed,
    @Nullable Idea better,
    List<Point> refutation) {

  /** Whether any move would have held. */
  public enum Outlook {
    OPEN,
    /** No loss is proved, but no move leaves much of a chance. */
    HOPELESS,
    LOST
  }

  public boolean couldHold() {
    return outlook == Outlook.OPEN;
  }

  /** The forced win that the fault allowed. */
  public Optional<ForcedWin> allowedWin() {
    if (fault instanceof Fault.MissedWin both) {
      return Optional.ofNullable(both.allowed());
    }
    if (fault instanceof Fault.IgnoredPlan ignored) {
      return Optional.of(ignored.win());
    }
    return fault instanceof Fault.AllowedWin it ? Optional.of(it.win()) : Optional.empty();
  }

  /** What to practise, so as not to make this fault again. */
  public Optional<PuzzleTheme> theme() {
    if (fault instanceof Fault.MissedWin passedOver) {
      return Optional.of(passedOver.win().attackTheme());
    }
    boolean blocked = idea != null && idea.blocks();
    if (fault instanceof Fault.IgnoredLine || (fault instanceof Fault.AllowedWin && blocked)) {
      return Optional.of(PuzzleTheme.WHICH_END);
    }
    return fault instanceof Fault.Forfeit
        ? Optional.of(PuzzleTheme.FORBIDDEN_POINT)
        : allowedWin().map(ForcedWin::defenceTheme);
  }
}
