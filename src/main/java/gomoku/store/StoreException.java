package gomoku.store;

import gomoku.record.RecordException;

/** A game could not be opened or saved. The message gives the player the cause and the cure. */
public final class StoreException extends Exception {
  private final boolean needsCharset;

  /** Takes a sentence or two, which name no path that the player may not see. */
  public StoreException(String message) {
    super(message, null, false, false);
    needsCharset = false;
  }

  public StoreException(RecordException cause) {
    super(cause.getMessage(), null, false, false);
    needsCharset = cause.needsCharset();
  }

  /** Whether a file could be read if its charset were named. */
  public boolean needsCharset() {
    return needsCharset;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
