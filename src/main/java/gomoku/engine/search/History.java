package gomoku.engine.search;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import java.util.Arrays;

/** What has refuted other moves in this search and the last few, as a correction to the policy. */
final class History {
  private static final int FULL = 1 << 14;

  private final Position position;
  private final Tuning tuning;
  private final int[] merits = new int[2 * Cells.COUNT];
  private final int[] killers = new int[Position.MAX_PLY];

  /** By side and the move just made: the reply that last refuted it. */
  private final int[] counters = new int[2 * (Cells.NONE + 1)];

  History(Position position, Tuning tuning) {
    this.position = position;
    this.tuning = tuning;
    clear();
  }

  void clear() {
    Arrays.fill(merits, 0);
    Arrays.fill(counters, Cells.NONE);
  }

  /** Starts another search. What the last one learned mostly holds two moves later. */
  void fade() {
    Arrays.setAll(merits, at -> merits[at] / 2);
    Arrays.fill(killers, Cells.NONE);
  }

  /** Corrects the policy's score of each cell from {@code from} on. */
  void correct(int[] cells, int from, int count, int[] scores) {
    int side = position.side();
    int killer = killers[position.ply()];
    int counter = counters[counter()];
    int weight = tuning.get(Tunable.HISTORY_BONUS);
    for (int index = 0; index < count; index++) {
      int cell = cells[from + index];
      scores[index] +=
          ((merits[2 * cell + side] * weight) >> 14)
              + (cell == killer ? tuning.get(Tunable.KILLER_BONUS) : 0)
              + (cell == counter ? tuning.get(Tunable.COUNTER_BONUS) : 0);
    }
  }

  void reward(int cell, int depth) {
    killers[position.ply()] = cell;
    counters[counter()] = cell;
    adjust(cell, weight(depth));
  }

  void punish(int cell, int depth) {
    adjust(cell, -weight(depth) / 2);
  }

  private int counter() {
    return 2 * position.moveAgo(1) + position.side();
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
