package gomoku.ui.lobby;

/** Lets line mode wait for the player to type and for something to happen, at the same time. */
public interface Doorbell {
  /** Waits for input or its end, and returns true; or for {@link #ring}, and returns false. */
  boolean awaitInput();

  /** Ends the wait. Any thread may call it, and it never blocks. */
  void ring();
}
