package gomoku.store;

import java.util.Locale;

/** How a game against the computer went for the player. */
public enum Result {
  /** Won with no help. */
  WON,
  /** Won with a hint, an undo or a retry. */
  HELPED,
  DRAWN,
  LOST;

  double score() {
    return this == LOST ? 0 : this == DRAWN ? 0.5 : 1;
  }

  /** In lower case, as the progress file has it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
