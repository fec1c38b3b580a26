package gomoku.record;

/** Keeps text from a file from ever acting as a code. */
final class SafeText {
  static final char REPLACEMENT = 0xFFFD;
  private static final char CONTROL_PICTURES = 0x2400;
  static final int EXCERPT_LENGTH = 24;

  private SafeText() {}

  /** Returns one line that is safe to print. Escape, for one, becomes the sign U+241B. */
  static String line(String text) {
    return printable(text, false);
  }

  /** Like {@link #line}, but each line break stays, as a line feed. */
  static String lines(String text) {
    return printable(text.replace("\r\n", "\n").replace('\r', '\n'), true);
  }

  /**
   * Like {@link #lines}. Renlib divides a comment's title from the rest by a backspace, which
   * converters leave in.
   */
  static String comment(String text) {
    return lines(text.replace('\b', '\n'));
  }

  private static String printable(String text, boolean keepsLines) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); ) {
      int character = text.codePointAt(index);
      safe.appendCodePoint(keepsLines && character == '\n' ? character : printable(character));
      index += Character.charCount(character);
    }
    return safe.toString();
  }

  private static int printable(int character) {
    if ((character >= '\t' && character <= '\r') || character == 0x2028 || character == 0x2029) {
      return ' ';
    }
    if (character < ' ') {
      return CONTROL_PICTURES + character;
    }
    boolean reordersText =
        (character >= 0x202A && character <= 0x202E)
            || (character >= 0x2066 && character <= 0x2069);
    return reordersText
            || Character.isISOControl(character)
            || Character.getType(character) == Character.SURROGATE
        ? REPLACEMENT
        : character;
  }

  /** Returns the start of some text in quotation marks, for a message. */
  static String quote(CharSequence text) {
    return text.length() > EXCERPT_LENGTH
        ? "\"" + text.subSequence(0, EXCERPT_LENGTH) + "...\""
        : "\"" + text + "\"";
  }
}
