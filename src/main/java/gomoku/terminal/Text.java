package gomoku.terminal;

import com.googlecode.lanterna.TextCharacter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Measures, cuts and wraps text in terminal columns, of which some characters take two. */
public final class Text {
  private Text() {}

  /** Returns the number of columns that the text takes. */
  public static int width(String text) {
    if (isPlain(text)) {
      return text.length();
    }
    int width = 0;
    for (TextCharacter cell : cells(text, Style.PLAIN)) {
      width += width(cell);
    }
    return width;
  }

  /** Returns the text, cut and ended with dots if it is wider than so many columns. */
  public static String fit(String text, int columns) {
    if (width(text) <= columns) {
      return text;
    }
    return columns > 3 ? head(text, columns - 3) + "..." : head(text, columns);
  }

  /** Breaks text into lines of at most so many columns, at line ends and between words. */
  public static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      String rest = isPlain(paragraph) ? paragraph : clean(paragraph);
      while (columns > 1 && width(rest) > columns) {
        int fits = head(rest, columns).length();
        int space = rest.lastIndexOf(' ', fits);
        int cut = space > 0 ? space : fits;
        lines.add(rest.substring(0, cut));
        rest = rest.substring(cut).stripLeading();
      }
      lines.add(rest);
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

  static TextCharacter[] cells(String text, Style style) {
    return style.cells(clean(text));
  }

  static int width(TextCharacter cell) {
    return cell.isDoubleWidth() ? 2 : 1;
  }

  /** Replaces whatever a terminal would obey rather than show. All drawn text passes here. */
  public static String clean(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replaceAll("[\\t\\r\\n]", " ")
        .replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]", "?");
  }

  private static String head(String text, int columns) {
    if (isPlain(text)) {
      return text.substring(0, Math.max(0, Math.min(columns, text.length())));
    }
    StringBuilder head = new StringBuilder();
    int used = 0;
    for (TextCharacter cell : cells(text, Style.PLAIN)) {
      used += width(cell);
      if (used > columns) {
        break;
      }
      head.append(cell.getCharacterString());
    }
    return head.toString();
  }
}
