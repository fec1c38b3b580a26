package gomoku.engine.board;

import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Patterns;
import java.util.Arrays;

/**
 * How points work together. A forcing point is one where a stone makes an open three or a four, and
 * so is had for free; attacks go on where such points stand in line with each other.
 *
 * <p>A point has eight links, one each way along its lines. A link is the point's pattern on that
 * line, and a mark for each of the next four points that the side can reach, nearest first: 1 if it
 * would make an open three there on another line, 2 a four, and 3 if only the enemy would. A ninth
 * link is the enemy's best two patterns at the point itself.
 */
public final class Links {
  /** How many links a point has. */
  public static final int A_POINT = 9;

  /** How many ways four points can be marked. */
  public static final int MARKINGS = 256;

  /** How many different links lie along a line; those for the enemy's patterns follow them. */
  public static final int ON_LINES = Pattern.COUNT * MARKINGS;

  /** How many different links there are. */
  public static final int COUNT = ON_LINES + Pattern.COUNT * 16;

  /** A side's forcing points past this many are left out, so that their sums fit shorts. */
  public static final int MOST_POINTS = 60;

  private static final int WORDS = Cells.COUNT / Long.SIZE;
  private static final int LEAST_FORCING = Combinations.of(Pattern.OPEN_THREE);

  /** By the four points behind a point, farthest first: the same points, nearest first. */
  private static final char[] REVERSED = new char[MARKINGS];

  /** By the low bits of those of them that are blocked: all the bits of the points within reach. */
  private static final byte[] REACH_BEHIND = new byte[MARKINGS];

  /** By a point's threes and fours, two bits in each four: its mark in each direction. */
  private static final byte[] MARKS = new byte[0x3334];

  static {
    for (int four = 0; four < MARKINGS; four++) {
      REVERSED[four] = (char) ((four & 3) << 6 | (four & 12) << 2 | (four & 48) >>> 2 | four >>> 6);
      REACH_BEHIND[four] = (byte) (four == 0 ? -1 : -4 * Integer.highestOneBit(four));
      int kinds = (four & 3) | (four & 12) << 2 | (four & 48) << 4 | (four & 192) << 6;
      for (int direction = 0; direction < 4; direction++) {
        int others = kinds & ~(3 << (4 * direction));
        int mark = (others & 0x2222) != 0 ? 2 : others != 0 ? 1 : 0;
        MARKS[kinds] |= (byte) (mark << (2 * direction));
      }
    }
  }

  private final Position position;

  /** For each ply, the set of cells that are forcing for either side. */
  private final long[] sets = new long[(Position.MAX_PLY + 1) * WORDS];

  /** Each line's marks for x and then for o, laid out as its stones are in {@link PackedLines}. */
  private final long[] marks = new long[2 * PackedLines.COUNT];

  private final int[] forcing = new int[2 * Cells.COUNT];
  private final int[] counts = new int[2];

  /** Follows this position, as it changes. */
  public Links(Position position) {
    this.position = position;
  }

  /** Starts on ply 0, whose empty cells these are. */
  public void refresh(int[] cells, int count) {
    Arrays.fill(sets, 0, WORDS, 0);
    for (int index = 0; index < count; index++) {
      note(0, cells[index], position.summaries(cells[index]));
    }
  }

  /** Follows the move that was made at a ply. */
  public void advance(int ply) {
    System.arraycopy(sets, ply * WORDS, sets, (ply + 1) * WORDS, WORDS);
    Changes changes = position.changes();
    int end = changes.start(ply + 1);
    for (int entry = changes.start(ply); entry < end; entry++) {
      note(ply + 1, changes.cell(entry), changes.summariesAfter(entry));
    }
  }

  /** Marks the forcing points of the present position, which every move to it has advanced to. */
  public void mark() {
    Arrays.fill(marks, 0);
    counts[0] = 0;
    counts[1] = 0;
    for (int word = 0; word < WORDS; word++) {
      for (long bits = sets[position.ply() * WORDS + word]; bits != 0; bits &= bits - 1) {
        mark(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
      }
    }
  }

  /** Writes the links of each of a side's forcing points, and returns how many points those are. */
  public int readForcing(int side, int[] links) {
    int count = Math.min(counts[side], MOST_POINTS);
    for (int index = 0; index < count; index++) {
      read(forcing[side * Cells.COUNT + index], side, links, index * A_POINT);
    }
    return count;
  }

  /** Writes the links that a side has at an empty cell. */
  public void read(int cell, int side, int[] links, int at) {
    int patterns = position.patterns(cell) >>> (16 * side);
    read(cell, side, 0, patterns, links, at);
    read(cell, side, 1, patterns, links, at + 2);
    read(cell, side, 2, patterns, links, at + 4);
    read(cell, side, 3, patterns, links, at + 6);
    int enemy = position.summaries(cell) >>> (16 * (side ^ 1)) & Patterns.COMBINATION_BITS;
    links[at + 8] = ON_LINES + (Combinations.patterns(enemy) >>> 8);
  }

  private void read(int cell, int side, int direction, int patterns, int[] links, int at) {
    int stones = position.lines().window(cell, direction);
    int window =
        (int)
            (marks[2 * PackedLines.index(cell, direction) + side]
                >>> PackedLines.shift(cell, direction));
    int pattern = Pattern.along(patterns, direction) * MARKINGS;
    // The low bit of each point that is an enemy stone or the wall.
    int blocked = stones >>> (side ^ 1);
    links[at] = pattern | REVERSED[window >>> 2 & REACH_BEHIND[blocked >>> 2 & 0x55] & 255];
    int ahead = blocked >>> 12 & 0x55;
    links[at + 1] = pattern | (window >>> 12 & (ahead - 1) & ~ahead & 255);
  }

  private void mark(int cell) {
    int patterns = position.patterns(cell);
    // A pattern's top bit is set from an open three up, and one of the next two from a four up.
    int threes = patterns & 0x88888888;
    int kinds = threes >>> 3 | (threes & (patterns << 1 | patterns << 2)) >>> 2;
    int x = MARKS[kinds & 0xFFFF] & 255;
    int o = MARKS[kinds >>> 16] & 255;
    int byX = (x | x >>> 1) & 0x55;
    int byO = (o | o >>> 1) & 0x55;
    x |= 3 * (byO & ~byX);
    o |= 3 * (byX & ~byO);
    mark(cell, 0, x, o);
    mark(cell, 1, x, o);
    mark(cell, 2, x, o);
    mark(cell, 3, x, o);
    forcing[counts[0]] = cell;
    counts[0] += -byX >>> 31;
    forcing[Cells.COUNT + counts[1]] = cell;
    counts[1] += -byO >>> 31;
  }

  private void mark(int cell, int direction, long x, long o) {
    int line = 2 * PackedLines.index(cell, direction);
    int shift = PackedLines.MARGIN_BITS + PackedLines.shift(cell, direction);
    marks[line] |= (x >>> (2 * direction) & 3) << shift;
    marks[line + 1] |= (o >>> (2 * direction) & 3) << shift;
  }

  private void note(int ply, int cell, int summaries) {
    int x = summaries & Patterns.COMBINATION_BITS;
    int o = summaries >>> 16 & Patterns.COMBINATION_BITS;
    int isForcing = ((LEAST_FORCING - 1 - x) | (LEAST_FORCING - 1 - o)) >>> 31;
    int word = ply * WORDS + (cell >>> 6);
    sets[word] = (sets[word] & ~(1L << cell)) | (long) isForcing << cell;
  }
}
