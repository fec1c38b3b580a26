package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position in which a player went wrong, to be asked again.
 *
 * @param plies the length of the win that was missed or allowed
 * @param defence a move that holds; null where there is a win to find
 */
public record Mistake(Game position, Point played, int plies, @Nullable Point defence) {
  /** Empty unless the win was short enough to see, or the move decided the game. */
  static Optional<Mistake> of(Game game, Note note, boolean decided) {
    Point played = note.move().point();
    Idea better = note.better();
    Fault fault = note.fault();
    if (played == null || better == null || fault == null || fault instanceof Fault.Forfeit) {
      return Optional.empty();
    }
    Game position = game.rewind(note.number() - 1);
    if (fault instanceof Fault.MissedWin missed
        && missed.win().line().size() <= Puzzle.LONGEST_OWN) {
      return Optional.of(new Mistake(position, played, missed.win().line().size(), null));
    }
    boolean proved = fault instanceof Fault.IgnoredLine || note.allowedWin().isPresent();
    int plies = proved ? Math.max(1, note.refutation().size()) : Puzzle.LONGEST_OWN;
    return decided || (proved && plies <= Puzzle.LONGEST_OWN)
        ? Optional.of(new Mistake(position, played, plies, better.point()))
        : Optional.empty();
  }

  /** Of the move, counted from 1. */
  public int number() {
    return position.moveCount() + 1;
  }

  public Puzzle asPuzzle() {
    return defence == null
        ? Puzzle.own(Puzzle.FIRST_OWN, position, plies)
        : Puzzle.ownDefence(Puzzle.FIRST_OWN, position, plies, played, defence);
  }
}
