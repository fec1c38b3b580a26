package gomoku.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param ending what ended it
 * @param line the winning stones from one end to the other; empty unless a five ended the game
 */
public record Outcome(@Nullable Stone winner, Ending ending, List<Point> line) {
  /** What can end a game. */
  public enum Ending {
    /** A winning line. */
    FIVE,
    /** No empty point is left. */
    FULL_BOARD,
    /** x played on a forbidden point. */
    FOUL,
    /** The loser gave up. */
    RESIGNATION,
    /** The loser's clock ran out. */
    TIME,
    /** The loser left and did not come back. */
    FORFEIT,
    /** The players agreed to a draw. */
    AGREEMENT
  }

  /** Copies the line. */
  public Outcome {
    line = List.copyOf(line);
  }
}
