package gomoku.coach;

import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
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
 * @param opening for a stone of an opening rule, its laying and then any choice of sides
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
    List<Point> refutation,
    List<OpeningNote> opening) {

  /** Whether any move would have held. */
  public enum Outlook {
    OPEN,
    /** No loss is proved, but no move leaves much of a chance. */
    HOPELESS,
    LOST
  }

  static Note inOpening(int number, Move move, List<OpeningNote> opening) {
    OpeningNote laid = opening.get(0);
    Idea better =
        laid.better() instanceof Decision.At at
            ? new Idea(move.side(), at.point(), List.of())
            : null;
    Fault fault = better == null ? null : new Fault.InOpening();
    return new Note(
        number,
        move,
        laid.verdict(),
        null,
        0,
        Outlook.OPEN,
        0,
        fault,
        null,
        better,
        List.of(),
        List.copyOf(opening));
  }

  /** The final side of whoever laid the stone, which in an opening may not be the stone's own. */
  public Stone by() {
    return opening.isEmpty() ? move.side() : opening.get(0).by();
  }

  /** Whether a verdict on it says anything: not in a game past saving, or early in an opening. */
  public boolean isJudged() {
    return fault != null || (opening.isEmpty() ? couldHold() : opening.get(0).isJudged());
  }

  /** The choice of sides after this stone, if it was a mistake or a blunder. */
  public Optional<OpeningNote> wrongSide() {
    return opening.stream().skip(1).filter(it -> it.verdict().isFault()).findFirst();
  }

  /** What the board shows beside this note, in a game that has its move. */
  public Scene scene(Game game) {
    if (fault instanceof Fault.MissedWin passedOver) {
      return Scene.of(game.rewind(number - 1)).playing(passedOver.win()).about(move.point());
    }
    Scene scene = Scene.of(game.rewind(number));
    if (fault == null) {
      return idea == null ? scene : scene.lighting(idea.chief().stones());
    }
    scene =
        scene.advising(better == null ? List.of() : List.of(better.point())).about(move.point());
    if (fault instanceof Fault.IgnoredLine ignored) {
      scene = scene.lighting(ignored.threat().stones());
      return refutation.isEmpty()
          ? scene
          : scene.playing(new ForcedWin(scene.from(), refutation).toShow());
    }
    if (fault instanceof Fault.LostGround lost) {
      Idea named = lost.attack() != null ? lost.attack() : lost.reply();
      return named == null
          ? scene
          : scene
              .playing(refutation.subList(0, refutation.indexOf(named.point()) + 1))
              .lighting(named.chief().stones());
    }
    return allowedWin().map(scene::playing).orElse(scene);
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
