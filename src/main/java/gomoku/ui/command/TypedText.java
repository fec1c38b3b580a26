package gomoku.ui.command;

import gomoku.rules.Point;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the small things that people type. */
public final class TypedText {
  private static final int LONGEST_QUOTE = 30;
  private static final int JUDGED_LENGTH = 400;

  /** The first line of a diagram: Renlib's heading, the column letters or the top row. */
  private static final String DIAGRAM =
      "^\\s*+(?:x=black|a b c d e\\b|abcdefg|\\d\\d?(?:[\\s|()]*+[.+xo]){5}|.{0,9}[┌┏╔┬┯┳])";

  /** The start of .psq, .sav, .bdt, PlayOK's text or a diagram. */
  private static final Pattern UNFINISHED =
      Pattern.compile("(?i)^piskvorky|^(?:1\\d|20)(?:\\R|$)|=\\[|^\\[\\w++ \"|" + DIAGRAM);

  private static final Pattern RECORD =
      Pattern.compile(
          String.join(
              "|",
              "(?i)[\\r\\n]",
              // SGF, C5, XML, PlayOK's tags and .bdt
              "^[({<]|\\(\\s*+;|^\\[\\w++ \"|=\\[[^,]{0,200}+,",
              // A link
              "^https?:|\\.com/\\S{0,40}?[?#]",
              // .psq
              "^piskvorky|^\\d++,\\d",
              // A numbered move, or two points together
              "^\\d++[.)]\\s*+[a-z]\\d|\\b[a-z]\\d\\d?[\\s,;-]*+[a-z]\\d",
              DIAGRAM));

  private TypedText() {}

  /** Whether a line is a record, or the start of one. */
  public static boolean isRecord(String line) {
    return RECORD.matcher(narrow(line)).find();
  }

  /** Whether text is a record by itself. Two numbers alone are a mistyped point. */
  public static boolean isWholeRecord(String text) {
    return isRecord(text) && !narrow(text).matches("\\d+, ?\\d+");
  }

  /** Whether text is the start of a record of many lines, and may not yet be the whole of one. */
  public static boolean isUnfinishedRecord(String text) {
    return text.startsWith("(")
        ? !text.stripTrailing().endsWith(")")
        : UNFINISHED.matcher(narrow(text)).find();
  }

  /** Reads {@code h8}, {@code H 8} or {@code h-8}. */
  public static Optional<Point> point(String line) {
    return Point.parse(narrow(line).replaceFirst("^([a-zA-Z])[ ,-]+(?=\\d)", "$1"));
  }

  /** An input method types full-width letters and digits. Only the start of a paste is judged. */
  private static String narrow(String text) {
    int judged = Math.min(text.length(), JUDGED_LENGTH);
    return Normalizer.normalize(text.substring(0, judged), Normalizer.Form.NFKC)
        + text.substring(judged);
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

  /** The item of a list that has a typed number, counting from 1. */
  public static <T> T numbered(List<T> items, String text) throws CommandException {
    return items.get(number(text, 1, items.size(), "The number in the list") - 1);
  }

  /** The start of what was typed, to say back. */
  public static String quoted(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
