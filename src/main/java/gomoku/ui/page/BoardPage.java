package gomoku.ui.page;

import gomoku.rules.Game;

/**
 * A page with a board, such as a puzzle, a lesson or a study. A front end asks for its description
 * after every event, so the page need not say when it has changed.
 */
public interface BoardPage extends Page {
  Game position();

  /** Describes what goes with the position. It changes nothing. */
  void describe(BoardBuilder page);

  /** Whether time can run out while the player is still typing. */
  default boolean isTimed() {
    return false;
  }
}
