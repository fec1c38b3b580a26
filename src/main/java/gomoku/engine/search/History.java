package gomoku.engine.search;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import java.util.Arrays;

/** What has refuted other moves in this search, as a correction to the policy. */
final class History {
  private static final int FULL = 1 << 14;

  private final Position position;
  private final Tuning tuning;
  private final int[] merits = new int[2 * Cells.COUNT];
  private final int[] killers = new int[Position.MAX_PLY];

  History(Position position, Tuning tuning) {
    this.position = position;
    this.tuning = tuning;
  }

  void clear() {
    Arrays.fill(merits, 0);
    Arrays.fill(killers, Cells.NONE);
  }

  /** In the policy's units. */
  int bonus(int cell) {
    int killer = killers[position.ply()] == cell ? tuning.get(Tunable.KILLER_BONUS) : 0;
    return killer
        + ((merits[2 * cell + position.side()] * tuning.get(Tunable.HISTORY_BONUS)) >> 14);
  }

  void reward(int cell, int depth) {
    killers[position.ply()] = cell;
    adjust(cell, weight(depth));
  }

  void punish(int cell, int depth) {
    adjust(cell, -weight(depth) / 2);
  }

  private static int weight(int depth) {
    return Math.min(depth * 12, FULL / 4);
  }

  /** The nearer a merit is to its limit, the less it moves that way. */
  private void adjust(int cell, int change) {
    int at = 2 * cell + position.side();
    merits[at] += change - merits[at] * Math.abs(change) / FULL;
  }
}
