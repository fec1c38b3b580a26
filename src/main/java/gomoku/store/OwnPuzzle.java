package gomoku.store;

import gomoku.rules.Game;
import gomoku.rules.Point;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the player went wrong, kept as a puzzle.
 *
 * @param id from {@link #FIRST_ID} up, so that it never meets a shipped puzzle's
 * @param winIn plies up to and including the five that was missed or allowed
 * @param defence null where there is a win to find
 */
public record OwnPuzzle(int id, Game game, int winIn, @Nullable Defence defence) {
  /** The id of a player's first puzzle. */
  static final int FIRST_ID = 1001;

  /** The move that lost, and one that holds. */
  public record Defence(Point played, Point better) {}
}
