package gomoku.engine.board;

import gomoku.engine.pattern.Patterns;
import gomoku.engine.pattern.Threat;
import java.util.Arrays;

/** For each side and {@link Threat}, the set of empty cells where a stone would make it. */
public final class Threats {
  /** In a pair of summaries: both sides' threat bits, and the bit for a possible foul. */
  private static final int FOLLOWED = 0x70007000 | Patterns.SUSPECT_BIT;

  /** x's spare set holds the cells that may be fouls. */
  static final int SUSPECT = 7;

  private static final int WORDS = Cells.COUNT / Long.SIZE;

  private final int[] counts = new int[16];
  private final long[] sets = new long[16 * WORDS];

  Threats() {}

  /** Returns how many cells would make a threat. */
  public int count(int side, int threat) {
    return counts[side << 3 | threat];
  }

  /** Returns whether any cell would make a threat. */
  public boolean has(int side, int threat) {
    return count(side, threat) != 0;
  }

  /** Returns whether any cell would make a four, of whatever kind. */
  public boolean hasFour(int side) {
    return (count(side, Threat.FOUR)
            | count(side, Threat.BUILDING_FOUR)
            | count(side, Threat.FOUR_THREE)
            | count(side, Threat.OPEN_FOUR))
        != 0;
  }

  /** Returns one cell that makes a threat, which the side must have. */
  public int first(int side, int threat) {
    int set = (side << 3 | threat) * WORDS;
    int word = 0;
    while (sets[set + word] == 0) {
      word++;
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(sets[set + word]);
  }

  /** Appends the cells that make a threat to a list, and returns its new end. */
  public int list(int side, int threat, int[] cells, int end) {
    int set = (side << 3 | threat) * WORDS;
    int last = end + count(side, threat);
    for (int word = 0; end < last; word++) {
      for (long bits = sets[set + word]; bits != 0; bits &= bits - 1) {
        cells[end++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return end;
  }

  /** Appends the cells that make a four no weaker than {@code weakest}, strongest first. */
  public int listFours(int side, int weakest, int[] cells, int end) {
    for (int threat = Threat.OPEN_FOUR; threat >= weakest; threat--) {
      end = list(side, threat, cells, end);
    }
    return end;
  }

  void clear() {
    Arrays.fill(counts, 0);
    Arrays.fill(sets, 0);
  }

  /** Follows a change in a cell's summaries. The sets for no threat fill with noise, unread. */
  void update(int cell, int before, int after) {
    if (((before ^ after) & FOLLOWED) != 0) {
      move(cell, threat(before), threat(after));
      move(cell, 8 | threat(before >>> 16), 8 | threat(after >>> 16));
      int change = (after >>> 15 & 1) - (before >>> 15 & 1);
      counts[SUSPECT] += change;
      sets[SUSPECT * WORDS + (cell >>> 6)] ^= (change & 1L) << cell;
    }
  }

  static int threat(int summary) {
    return summary >>> Patterns.THREAT_SHIFT & 7;
  }

  private void move(int cell, int from, int to) {
    counts[from]--;
    counts[to]++;
    sets[from * WORDS + (cell >>> 6)] ^= 1L << cell;
    sets[to * WORDS + (cell >>> 6)] ^= 1L << cell;
  }
}
