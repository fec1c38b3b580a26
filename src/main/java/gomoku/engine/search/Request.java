package gomoku.engine.search;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * One search to be made.
 *
 * @param game a game that is not over, and in which the side to move has a legal point
 * @param depth the deepest iteration, in plies
 * @param nodes the most nodes on each thread
 * @param targetMillis when only the move is wanted, about how long to take; else {@link #ANALYSIS}
 * @param lines how many of the best moves need true scores
 * @param moves the first moves to consider; empty means any
 * @param stop ends the search at once
 */
public record Request(
    Game game,
    int depth,
    long nodes,
    long targetMillis,
    int lines,
    Set<Point> moves,
    BooleanSupplier stop) {
  /** The target of a search that goes on even when the move is forced. */
  public static final long ANALYSIS = -1;

  /** The deepest iteration that there can be. */
  public static final int MAX_DEPTH = 120;

  /** Asks for the best move within a number of nodes. */
  public static Request ofNodes(Game game, long nodes) {
    return new Request(game, MAX_DEPTH, nodes, ANALYSIS, 1, Set.of(), () -> false);
  }
}
