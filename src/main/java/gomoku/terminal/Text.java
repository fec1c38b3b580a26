package gomoku.terminal;

import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.WCWidth;

/** Measures, cuts and wraps text in terminal columns, of which some characters take two. */
public final class Text {
  /** Unicode's limit for text in a stream. Putting more marks in order takes quadratic time. */
  private static final int MAX_MARKS = 30;

  /** Unicode's lines, blocks and geometric shapes, up to the first that is two columns wide. */
  static final char FIRST_SHAPE = '─';

  static final int SHAPES = 0xFD;

  private static final int AS_EMOJI = 0xFE0F;

  private Text() {}

  /** Returns the number of columns that the text takes. */
  public static int width(String text) {
    if (isNarrow(text)) {
      return text.length();
    }
    int width = 0;
    for (String character : characters(clean(text))) {
      width += widthOf(character);
    }
    return width;
  }

  /** Returns the text, cut and ended with dots if it is wider than so many columns. */
  public static String fit(String text, int columns) {
    if (text.length() <= columns && isNarrow(text)) {
      return text;
    }
    String clean = clean(text);
    if (end(clean, 0, columns) == clean.length()) {
      return text;
    }
    String dots = columns > 3 ? "..." : "";
    return clean.substring(0, end(clean, 0, columns - dots.length())) + dots;
  }

  /** Breaks text into lines of at most so many columns, at line ends and between words. */
  public static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      String clean = clean(paragraph);
      int start = 0;
      while (columns > 1) {
        int end = end(clean, start, columns);
        if (end == clean.length()) {
          break;
        }
        int space = clean.substring(start, end + 1).lastIndexOf(' ');
        end = space > 0 ? start + space : end;
        lines.add(clean.substring(start, end));
        start = end;
        while (start < clean.length() && Character.isWhitespace(clean.charAt(start))) {
          start++;
        }
      }
      lines.add(clean.substring(start));
    }
    return lines;
  }

  /** Returns whether every character is printable ASCII. */
  static boolean isPlain(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
        return false;
      }
    }
    return true;
  }

  /** Returns whether every character is printable ASCII or a shape, and so is one safe cell. */
  static boolean isNarrow(String text) {
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if ((next < ' ' || next > '~') && (next < FIRST_SHAPE || next >= FIRST_SHAPE + SHAPES)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the characters, cleaned and each with its marks, that fit in so many columns. */
  static List<String> characters(String text, int columns) {
    String clean = clean(text);
    return characters(clean.substring(0, end(clean, 0, columns)));
  }

  private static List<String> characters(String clean) {
    BreakIterator breaks = BreakIterator.getCharacterInstance(Locale.ROOT);
    breaks.setText(clean);
    List<String> characters = new ArrayList<>();
    for (int start = 0; start < clean.length(); start = breaks.current()) {
      characters.add(clean.substring(start, breaks.next()));
    }
    return characters;
  }

  /** Returns the columns, one or two, that a character takes with its marks. */
  static int widthOf(String character) {
    int width = character.codePoints().map(WCWidth::wcwidth).sum();
    return width > 1 || character.indexOf(AS_EMOJI) >= 0 ? 2 : 1;
  }

  /**
   * Replaces whatever a terminal would obey rather than show, and drops a character's marks past
   * the thirtieth. All drawn text passes here.
   */
  public static String clean(String text) {
    if (isNarrow(text)) {
      return text;
    }
    StringBuilder shown = new StringBuilder(text.length());
    int marks = 0;
    for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
      int character = text.codePointAt(index);
      marks = isMark(character) ? marks + 1 : 0;
      if (marks <= MAX_MARKS) {
        shown.appendCodePoint(shown(character));
      }
    }
    return Normalizer.normalize(shown, Normalizer.Form.NFC);
  }

  private static boolean isMark(int character) {
    int type = Character.getType(character);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  private static int shown(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL -> "\t\r\n".indexOf(character) >= 0 ? ' ' : '?';
      case Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          '?';
      default -> character;
    };
  }

  /** Returns where so many columns of clean text end, and looks little further than that. */
  private static int end(String clean, int start, int columns) {
    for (long reach = Math.max(0, columns) + 1L; ; reach *= 2) {
      int stop = (int) Math.min(clean.length(), start + reach);
      if (stop < clean.length() && Character.isLowSurrogate(clean.charAt(stop))) {
        stop++;
      }
      String part = clean.substring(start, stop);
      if (isNarrow(part)) {
        return start + Math.max(0, Math.min(columns, part.length()));
      }
      int end = start;
      int used = 0;
      for (String character : characters(part)) {
        used += widthOf(character);
        if (used > columns) {
          return end;
        }
        end += character.length();
      }
      if (stop == clean.length()) {
        return stop;
      }
    }
  }
}
