package gomoku.record;

/**
 * A record could not be read or written. The message is one line for the user, safe to print, with
 * the file, the place, the cause and the cure.
 */
public final class RecordException extends Exception {
  RecordException(String message) {
    super(SafeText.line(message));
  }
}
