package gomoku.engine.eval;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.pattern.Patterns;
import gomoku.engine.pattern.Shapes;

/**
 * How likely a search is to choose a move, as a sum of weights: both sides' combinations at the
 * point, its four shapes, and where it lies from the last two moves.
 */
public final class Policy {
  /** How many weights make up the score of a move. */
  public static final int TERMS = 8;

  private static final int FARTHEST = 6;
  private static final char[][] SHAPES_AS_X = new char[2][Shapes.COUNT];

  /** By the difference of two cells, plus {@link Cells#NONE}: the offset, under any symmetry. */
  private static final byte[] OFFSETS = new byte[Cells.NONE + Cells.COUNT];

  static {
    for (int shape = 0; shape < Shapes.COUNT; shape++) {
      SHAPES_AS_X[0][shape] = (char) shape;
      SHAPES_AS_X[1][shape] = (char) Shapes.withColoursSwapped(shape);
    }
    for (int index = 0; index < OFFSETS.length; index++) {
      int up = Math.floorDiv(index - Cells.NONE + 16, 32);
      int across = Math.abs(index - Cells.NONE - 32 * up);
      int longer = Math.max(across, Math.abs(up));
      int shorter = longer < FARTHEST ? Math.min(across, Math.abs(up)) : 0;
      longer = Math.min(longer, FARTHEST);
      OFFSETS[index] = (byte) (longer * (longer + 1) / 2 + shorter);
    }
  }

  private final Position position;
  private final short[] weights;

  /** Scores moves in this position, as it changes. */
  public Policy(Position position, Weights weights) {
    this.position = position;
    this.weights = weights.values;
  }

  /**
   * Returns a move's log probability, up to a constant, in units of {@link Layout#POLICY_SCALE}.
   */
  public int score(int cell, boolean threatened) {
    int side = position.side();
    int start = Layout.policy(Layout.seat(position.rule(), side), threatened);
    int summaries = Integer.rotateRight(position.summaries(cell), 16 * side);
    long shapes = position.shapes(cell);
    return weights[start + ours(summaries)]
        + weights[start + theirs(summaries)]
        + weights[start + shape(shapes, 0, side)]
        + weights[start + shape(shapes, 1, side)]
        + weights[start + shape(shapes, 2, side)]
        + weights[start + shape(shapes, 3, side)]
        + weights[start + Layout.FROM_LAST + offset(cell, position.moveAgo(1))]
        + weights[start + Layout.FROM_OWN + offset(cell, position.moveAgo(2))];
  }

  /** Writes, for the trainer, where in a policy the weights lie that {@link #score} adds up. */
  public static void terms(Position position, int cell, char[] terms, int at) {
    int summaries = Integer.rotateRight(position.summaries(cell), 16 * position.side());
    terms[at] = (char) ours(summaries);
    terms[at + 1] = (char) theirs(summaries);
    for (int direction = 0; direction < 4; direction++) {
      terms[at + 2 + direction] = (char) shape(position.shapes(cell), direction, position.side());
    }
    terms[at + 6] = (char) (Layout.FROM_LAST + offset(cell, position.moveAgo(1)));
    terms[at + 7] = (char) (Layout.FROM_OWN + offset(cell, position.moveAgo(2)));
  }

  private static int ours(int summaries) {
    return summaries & Patterns.COMBINATION_BITS;
  }

  private static int theirs(int summaries) {
    return Layout.THEIRS + ours(summaries >>> 16);
  }

  private static int shape(long shapes, int direction, int side) {
    return Layout.SHAPES + SHAPES_AS_X[side][Shapes.along(shapes, direction)];
  }

  private static int offset(int cell, int earlier) {
    return OFFSETS[cell - earlier + Cells.NONE];
  }
}
