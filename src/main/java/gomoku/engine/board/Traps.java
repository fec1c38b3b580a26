package gomoku.engine.board;

import gomoku.engine.pattern.Pattern;

/**
 * Renju's traps: lines of o's that run through a point forbidden to x. A four there cannot be
 * blocked, so even a closed three threatens to win. These are hints for the search, not proofs.
 */
public final class Traps {
  private final Position position;
  private final int[] suspects = new int[Cells.COUNT];

  /** Finds traps in this position, as it changes. */
  public Traps(Position position) {
    this.position = position;
  }

  /** Returns whether o can make a four that x would have to block on a foul. */
  public boolean isSet() {
    return position.threats().has(0, Threats.SUSPECT) && find(Pattern.FOUR, Cells.NONE);
  }

  /** Returns whether o has a line that one more stone would turn into a trap. */
  public boolean canBeSet() {
    return position.threats().has(0, Threats.SUSPECT) && find(Pattern.THREE, Cells.NONE);
  }

  /**
   * On o's turn, raises the score of each cell from {@code from} on that sets a trap to the best.
   */
  public void favour(int[] cells, int from, int count, int[] scores) {
    if (position.side() == 0 || !canBeSet()) {
      return;
    }
    int best = Integer.MIN_VALUE;
    for (int index = 0; index < count; index++) {
      best = Math.max(best, scores[index]);
    }
    for (int index = 0; index < count; index++) {
      int cell = cells[from + index];
      if (position.bestPattern(cell, 1) >= Pattern.THREE && find(Pattern.THREE, cell)) {
        scores[index] = best;
      }
    }
  }

  /** Looks for a foul where o has at least a pattern, which a cell shares unless it is NONE. */
  private boolean find(int least, int cell) {
    int count = position.threats().list(0, Threats.SUSPECT, suspects, 0);
    for (int index = 0; index < count; index++) {
      int foul = suspects[index];
      for (int direction = 0; direction < 4; direction++) {
        if (position.pattern(foul, 1, direction) >= least
            && (cell == Cells.NONE || shares(cell, foul, direction, least))
            && position.isFoul(foul)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean shares(int cell, int foul, int direction, int least) {
    return cell != foul
        && Cells.inLine(cell, foul)
        && PackedLines.index(cell, direction) == PackedLines.index(foul, direction)
        && position.pattern(cell, 1, direction) >= least;
  }
}
