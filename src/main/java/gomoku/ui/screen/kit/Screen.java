package gomoku.ui.screen.kit;

import gomoku.terminal.Input;

/** One view in a {@link Window}. Every method is called on the window's own thread. */
public interface Screen {
  /** Draws the present state and binds its keys and clicks. It runs after every event. */
  void draw(Canvas canvas);

  /** Offers input that the frame did not bind, and returns whether it was used. */
  default boolean handle(Input input) {
    return false;
  }

  /** Called when the screen comes to the top, at first and on each return to it. */
  default void onShow() {}

  /** Called once, when the screen leaves the stack or the player leaves. Cancel work here. */
  default void onClose() {}

  /** Returns whether the screen below stays visible, though out of reach. */
  default boolean isOverlay() {
    return false;
  }
}
