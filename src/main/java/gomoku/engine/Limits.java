package gomoku.engine;

import gomoku.engine.search.Request;
import gomoku.rules.Point;
import java.util.OptionalLong;
import java.util.Set;

/** What a search may spend, and what it should look at. It ends at the first limit it meets. */
public final class Limits {
  /** The deepest nominal search, in plies. */
  public static final int MAX_DEPTH = Request.MAX_DEPTH;

  /** No limit: the search runs until it has a proof or is stopped. */
  public static final Limits NONE =
      new Limits(MAX_DEPTH, Long.MAX_VALUE, Long.MAX_VALUE, OptionalLong.empty(), 1, Set.of());

  private final int depth;
  private final long nodes;
  private final long millis;
  private final OptionalLong target;
  private final int lines;
  private final Set<Point> moves;

  private Limits(
      int depth, long nodes, long millis, OptionalLong target, int lines, Set<Point> moves) {
    this.depth = depth;
    this.nodes = nodes;
    this.millis = millis;
    this.target = target;
    this.lines = lines;
    this.moves = moves;
  }

  /** Limits the nominal depth, in plies. Forcing lines run on past it. */
  public Limits withDepth(int plies) {
    return new Limits(Math.max(1, Math.min(plies, MAX_DEPTH)), nodes, millis, target, lines, moves);
  }

  /** Limits the positions visited, which gives the same answer on every machine. */
  public Limits withNodes(long count) {
    return new Limits(depth, count, millis, target, lines, moves);
  }

  /** Limits the time. */
  public Limits withMillis(long time) {
    return new Limits(depth, nodes, time, target, lines, moves);
  }

  /**
   * Says that only the move is wanted, in about this many milliseconds: less when the choice is
   * settled, more when it is not, and none when it is forced. The other limits still hold.
   */
  public Limits withTarget(long time) {
    return new Limits(depth, nodes, millis, OptionalLong.of(Math.max(0, time)), lines, moves);
  }

  /** Asks for a score and a line for each of the best few moves, not just the best. */
  public Limits withLines(int count) {
    return new Limits(depth, nodes, millis, target, Math.max(1, count), moves);
  }

  /** Considers only these first moves, those that are legal; an empty set means any move. */
  public Limits withMoves(Set<Point> points) {
    return new Limits(depth, nodes, millis, target, lines, Set.copyOf(points));
  }

  /** Returns the limit on nominal depth, in plies. */
  public int depth() {
    return depth;
  }

  /** Returns the limit on positions visited. */
  public long nodes() {
    return nodes;
  }

  /** Returns the limit on time. */
  public long millis() {
    return millis;
  }

  /** Returns the time to aim at, if only the move is wanted. */
  public OptionalLong target() {
    return target;
  }

  /** Returns how many of the best moves are wanted. */
  public int lines() {
    return lines;
  }

  /** Returns the first moves to consider; empty means any. */
  public Set<Point> moves() {
    return moves;
  }
}
