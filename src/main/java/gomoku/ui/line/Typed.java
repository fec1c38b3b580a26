package gomoku.ui.line;

import gomoku.rules.Point;
import gomoku.store.Trouble;
import java.util.Optional;

/** Reads the small things that people type. */
final class Typed {
  private static final int LONGEST_QUOTE = 30;

  private Typed() {}

  /** Reads {@code h8}, {@code H 8} or {@code h-8}. */
  static Optional<Point> point(String line) {
    return Point.parse(line.replaceFirst("^([a-zA-Z])[ ,-]+(?=\\d)", "$1"));
  }

  static int number(String text, int least, int most, String what) throws Trouble {
    if (!text.matches("\\d{1,9}")
        || Integer.parseInt(text) < least
        || Integer.parseInt(text) > most) {
      throw new Trouble(
          what + " must be from " + least + " to " + most + ", not " + quoted(text) + ".");
    }
    return Integer.parseInt(text);
  }

  /** Returns the start of what was typed, to say back. */
  static String quoted(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
