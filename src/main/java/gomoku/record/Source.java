package gomoku.record;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text being read, and what has to be said about it. Places in it are offsets. */
final class Source {
  private final String name;
  private final CharBuffer text;
  private final List<String> warnings = new ArrayList<>();
  private int counted;
  private final int firstLine;
  private int line;

  /** The name is empty for text that was typed. */
  Source(String name, CharBuffer text) {
    this(name, text, 1);
  }

  /** For a later part of a file. */
  Source(String name, CharBuffer text, int firstLine) {
    this.name = name;
    this.text = text;
    this.firstLine = firstLine;
    line = firstLine;
  }

  /** For a binary file, which has no lines. */
  static Source withoutText(String name) {
    return new Source(name, CharBuffer.allocate(0), 0);
  }

  int length() {
    return text.length();
  }

  char at(int offset) {
    return text.charAt(offset);
  }

  /** Returns a view, not a copy: one value or line may be most of a large file. */
  CharSequence slice(int start, int end) {
    return text.subSequence(start, end);
  }

  Matcher matcher(Pattern pattern) {
    return pattern.matcher(text);
  }

  /** Returns the offset of the first line break from here on, or the end of the text. */
  int endOfLine(int offset) {
    return endOfLine(offset, length());
  }

  /** Like {@link #endOfLine}, but looks no further than a message can quote. */
  int endOfExcerpt(int offset) {
    return endOfLine(offset, Math.min(length(), offset + SafeText.EXCERPT_LENGTH + 1));
  }

  private int endOfLine(int offset, int limit) {
    int end = offset;
    while (end < limit && at(end) != '\n' && at(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Returns the offset of the first visible character from here on, or the end of the text. */
  int skipBlanks(int offset) {
    int next = offset;
    while (next < length() && isBlank(at(next))) {
      next++;
    }
    return next;
  }

  /** Byte-order marks and no-break spaces come along with saved and pasted text. */
  private static boolean isBlank(char character) {
    return character < 0x7F
        ? Character.isWhitespace(character)
        : Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
  }

  /** Counts on from the last answer, since a tree may have a fault in every variation. */
  int lineNumber(int offset) {
    if (offset < counted) {
      counted = 0;
      line = firstLine;
    }
    for (; counted < Math.min(offset, length() - 1); counted++) {
      if (at(counted) == '\n' || (at(counted) == '\r' && at(counted + 1) != '\n')) {
        line++;
      }
    }
    return line;
  }

  void warn(String sentence) {
    String warning = SafeText.line(sentence);
    if (!warnings.contains(warning)) {
      warnings.add(warning);
    }
  }

  /** For a format whose files are often in a charset that they do not name. */
  String checkingCharset(String decoded) {
    if (decoded.indexOf(SafeText.REPLACEMENT) >= 0) {
      warn("Some text is in another charset. Name it with --charset, such as GBK or windows-1251.");
    }
    return decoded;
  }

  List<String> warnings() {
    return warnings;
  }

  RecordException error(String cause) {
    return new RecordException((name.isEmpty() ? "The text " : name + " ") + cause);
  }

  RecordException error(int offset, String cause) {
    return new RecordException(place(offset) + ": " + cause);
  }

  RecordException error(int offset, int move, String cause) {
    return new RecordException(place(offset) + ", move " + move + ": " + cause);
  }

  private String place(int offset) {
    return firstLine == 0
        ? name
        : (name.isEmpty() ? "Line " : name + ", line ") + lineNumber(offset);
  }
}
