package gomoku.store;

import gomoku.rules.Game;

/**
 * A win that the player missed, kept as a puzzle.
 *
 * @param id from {@link #FIRST_ID} up, so that it never meets a shipped puzzle's
 * @param winIn plies up to and including the five
 */
public record OwnPuzzle(int id, Game game, int winIn) {
  /** The id of a player's first puzzle. */
  static final int FIRST_ID = 1001;
}
