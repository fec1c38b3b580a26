package gomoku.engine;

import gomoku.rules.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move, the play expected after it, and what that is worth to the side that makes it.
 *
 * @param moves the move and the expected replies; never empty, and it may stop short of the five
 * @param score 0 is level and 200 is about a 73% chance; a proved result is beyond 20,000 either
 *     way
 * @param winIn plies up to and including the five: positive for a proved win, negative for a proved
 *     loss, null when neither is proved
 */
public record Line(List<Point> moves, int score, @Nullable Integer winIn) {
  /** Copies the moves. */
  public Line {
    moves = List.copyOf(moves);
  }

  /** Returns the first move. */
  public Point move() {
    return moves.get(0);
  }

  /** Returns the score as an expected result, from 0 for a loss to 1 for a win. */
  public double chance() {
    return 1 / (1 + Math.exp(-score / 200.0));
  }
}
