package gomoku.ui.page;

import gomoku.ui.command.Context;

/** A context that a front end shows. Every method is called on the player's thread. */
public interface Page extends Context {
  /** Called before the page is shown, at first and on each return to it. */
  default void onShow() {}

  /** What a screen's help says above the keys. */
  default String introduction() {
    return "";
  }

  /** What it says below them. */
  default String notes() {
    return "";
  }
}
