package gomoku.ui;

import gomoku.match.Engines;
import gomoku.match.Ticker;
import gomoku.store.Setting;
import gomoku.store.Store;

/**
 * All that a screen or line mode needs about the person it serves, local or remote.
 *
 * @param name the name in their saved games; empty for a local player
 * @param hostPaths whether they may name files on this machine; if not, they use bare names
 */
public record Player(
    String name, Store store, Engines engines, Ticker ticker, boolean hostPaths, Flags flags) {
  /** Returns the ways to start, resume and open a match. */
  public Matches matches() {
    return new Matches(this, false);
  }

  /** Returns the player's saved games and files. */
  public Shelf shelf() {
    return new Shelf(this);
  }

  /** Returns whether the game should take the mouse: the flag outranks the setting. */
  public boolean wantsMouse() {
    return !flags.noMouse() && store.get(Setting.MOUSE);
  }
}
