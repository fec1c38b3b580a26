package gomoku.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A rule set: which lines win, and which moves are forbidden. */
public enum Rule {
  /** Five or more in a row wins. */
  FREESTYLE,
  /** Exactly five in a row wins. */
  STANDARD,
  /** x needs exactly five and may make no {@link Foul}; o wins with five or more. */
  RENJU;

  /** Returns whether an unbroken run of this length wins for a side. */
  public boolean wins(int length, Stone side) {
    return length == 5 || (length > 5 && (this == FREESTYLE || (this == RENJU && side == Stone.O)));
  }

  /** Returns the line that a side's stone on this point would win with, or an empty list. */
  public List<Point> winningLine(Board board, Point point, Stone side) {
    for (Direction direction : Direction.values()) {
      List<Point> run = board.run(point, direction, side);
      if (wins(run.size(), side)) {
        return run;
      }
    }
    return List.of();
  }

  /** Returns why a side may not play on this empty point, if it may not. */
  public Optional<Foul> foul(Board board, Point point, Stone side) {
    return this == RENJU && side == Stone.X ? Renju.foul(board, point) : Optional.empty();
  }

  /** Returns the name in lower case, as the {@code --rule} flag takes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
