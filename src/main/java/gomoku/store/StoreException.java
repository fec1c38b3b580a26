package gomoku.store;

/** A game could not be opened or saved. The message gives the player the cause and the cure. */
public final class StoreException extends Exception {
  /** Takes a sentence or two, which name no path that the player may not see. */
  public StoreException(String message) {
    super(message, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
