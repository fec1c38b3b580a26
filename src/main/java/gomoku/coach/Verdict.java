package gomoku.coach;

import java.util.Locale;

/** How good a move was. */
public enum Verdict {
  /** The engine's choice, or as good. */
  BEST,
  /** It gave little away. */
  GOOD,
  /** It gave much away, or passed over a forced win or a threat. */
  MISTAKE,
  /** It allowed a forced win, passed over a five, or gave most of the game away. */
  BLUNDER;

  /** Returns whether this is a mistake or a blunder. */
  public boolean isFault() {
    return this == MISTAKE || this == BLUNDER;
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
