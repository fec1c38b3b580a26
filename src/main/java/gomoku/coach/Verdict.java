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

  public boolean isFault() {
    return this == MISTAKE || this == BLUNDER;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
