package gomoku.record;

/**
 * A record could not be read or written. The message is one line for the user, safe to print, with
 * the file, the place, the cause and the cure.
 */
public final class RecordException extends Exception {
  private final boolean needsCharset;

  RecordException(String message) {
    this(message, false);
  }

  RecordException(String message, boolean needsCharset) {
    super(SafeText.line(message));
    this.needsCharset = needsCharset;
  }

  /**
   * Returns whether the bytes are no text in the charset that they were read in. The cure is {@link
   * RecordReader#withForcedCharset}.
   */
  public boolean needsCharset() {
    return needsCharset;
  }
}
