package gomoku.rules;

import java.util.Locale;

/** A shape that Renju forbids to x. */
public enum Foul {
  /** Six or more in a row. */
  OVERLINE,
  /** Two fours at once, which may lie on one line. */
  DOUBLE_FOUR,
  /** Two threes at once, each of which could legally become a straight four. */
  DOUBLE_THREE;

  /** Returns the name in words, such as {@code double three}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
