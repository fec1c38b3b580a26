package gomoku.ui;

import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.store.StoreException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the small things that people type. */
public final class Typed {
  private static final int LONGEST_QUOTE = 30;

  private static final Map<String, Choice> CHOICES =
      Map.of("x", Choice.TAKE_X, "o", Choice.TAKE_O, "two", Choice.PLACE_TWO);

  /** SGF, a .psq header or move, a numbered move, or two points together. */
  private static final Pattern RECORD =
      Pattern.compile(
          "^\\(|\\(\\s*+;|^piskvorky|^\\d++,\\d|^\\d++[.)]\\s*+[a-z]\\d|\\b[a-z]\\d\\d?[\\s,;-]*+[a-z]\\d|\n",
          Pattern.CASE_INSENSITIVE);

  private Typed() {}

  /** Reads the answer to Swap2: {@code x}, {@code take o}, {@code place two}. */
  public static Optional<Choice> choice(String line) {
    return Optional.ofNullable(
        CHOICES.get(line.toLowerCase(Locale.ROOT).replaceFirst("^(take|place) +", "")));
  }

  /** Returns whether a line is a record, or the start of one. */
  public static boolean isRecord(String line) {
    return RECORD.matcher(line).find();
  }

  /** Reads {@code h8}, {@code H 8} or {@code h-8}. */
  public static Optional<Point> point(String line) {
    return Point.parse(line.replaceFirst("^([a-zA-Z])[ ,-]+(?=\\d)", "$1"));
  }

  /** Reads a number in a range; {@code what} names it, to start a sentence. */
  public static int number(String text, int least, int most, String what) throws StoreException {
    if (!text.matches("\\d{1,9}")
        || Integer.parseInt(text) < least
        || Integer.parseInt(text) > most) {
      throw new StoreException(
          what + " must be from " + least + " to " + most + ", not " + quoted(text) + ".");
    }
    return Integer.parseInt(text);
  }

  /** Returns the start of what was typed, to say back. */
  public static String quoted(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
