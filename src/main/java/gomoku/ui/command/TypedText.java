package gomoku.ui.command;

import gomoku.rules.Point;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the small things that people type. */
public final class TypedText {
  private static final int LONGEST_QUOTE = 30;

  /** SGF, C5, a link, a .psq header or move, a numbered move, or two points together. */
  private static final Pattern RECORD =
      Pattern.compile(
          "^\\(|\\(\\s*+;|^piskvorky|^\\{|^https?:|^\\d++,\\d|^\\d++[.)]\\s*+[a-z]\\d|\\b[a-z]\\d\\d?[\\s,;-]*+[a-z]\\d|[\r\n]",
          Pattern.CASE_INSENSITIVE);

  private TypedText() {}

  /** Whether a line is a record, or the start of one. */
  public static boolean isRecord(String line) {
    return RECORD.matcher(line).find();
  }

  /** Whether text is the start of an SGF or .psq record, and not yet the whole of one. */
  public static boolean isUnfinishedRecord(String text) {
    return text.startsWith("(")
        ? !text.stripTrailing().endsWith(")")
        : text.startsWith("Piskvorky");
  }

  /** Reads {@code h8}, {@code H 8} or {@code h-8}. */
  public static Optional<Point> point(String line) {
    return Point.parse(line.replaceFirst("^([a-zA-Z])[ ,-]+(?=\\d)", "$1"));
  }

  /** Reads a point, where nothing else but a command would do. */
  public static Point requirePoint(String line) throws CommandException {
    return point(line)
        .orElseThrow(
            () ->
                new CommandException(
                    quoted(line)
                        + " is not a point or a command. Type a point, such as e5, or help."));
  }

  /** Reads a number in a range; {@code what} names it, to start a sentence. */
  public static int number(String text, int least, int most, String what) throws CommandException {
    if (!text.matches("\\d{1,9}")
        || Integer.parseInt(text) < least
        || Integer.parseInt(text) > most) {
      throw new CommandException(
          what + " must be from " + least + " to " + most + ", not " + quoted(text) + ".");
    }
    return Integer.parseInt(text);
  }

  /** The start of what was typed, to say back. */
  public static String quoted(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
