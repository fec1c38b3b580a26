package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.CHANNELS;
import static gomoku.engine.eval.Layout.HIDDEN;

import gomoku.engine.board.Changes;
import gomoku.engine.pattern.Shapes;

/** The network in plain Java, for any JVM. It works on four 16-bit channels in each long. */
final class ScalarKernel implements Kernel {
  private static final int LANES = 4;
  private static final int WORDS = CHANNELS / LANES;
  private static final long ONES = 0x0001_0001_0001_0001L;

  /**
   * Added to signed lanes, it undoes their borrows and sets the top bit of those not below zero.
   */
  private static final long TOP_BITS = ONES << 15;

  @Override
  public void advance(Weights weights, Changes changes, int ply, int[] sums) {
    long[] rows = weights.packedRows;
    for (int word = 0; word < WORDS; word++) {
      long total = TOP_BITS;
      for (int entry = changes.start(ply); entry < changes.start(ply + 1); entry++) {
        long shapes = changes.shapesBefore(entry);
        long kept =
            TOP_BITS
                + rows[Shapes.along(shapes, 1) * WORDS + word]
                + rows[Shapes.along(shapes, 2) * WORDS + word]
                + rows[Shapes.along(shapes, 3) * WORDS + word];
        total += clipLanes(kept + rows[changes.shapeAfter(entry) * WORDS + word]);
        total -= clipLanes(kept + rows[Shapes.along(shapes, 0) * WORDS + word]);
      }
      int at = ply * CHANNELS + word * LANES;
      for (int lane = 0; lane < LANES; lane++) {
        sums[at + CHANNELS + lane] = sums[at + lane] + (short) ((total ^ TOP_BITS) >>> (16 * lane));
      }
    }
  }

  @Override
  public int output(int[] heads, int head, int[] sums, int ply, int side) {
    int output = 0;
    for (int unit = head; unit < head + HIDDEN; unit += 2) {
      int even = heads[unit + Layout.HIDDEN_BIASES] * (Layout.CLIP * Layout.SUM_DIVISOR);
      int odd = heads[unit + 1 + Layout.HIDDEN_BIASES] * (Layout.CLIP * Layout.SUM_DIVISOR);
      for (int input = 0; input < CHANNELS; input++) {
        int sum = sums[ply * CHANNELS + (input ^ (side << 4))];
        even += sum * heads[unit + input * HIDDEN];
        odd += sum * heads[unit + 1 + input * HIDDEN];
      }
      output += (Math.max(even, 0) >> HIDDEN_SHIFT) * heads[unit + Layout.OUTPUTS];
      output += (Math.max(odd, 0) >> HIDDEN_SHIFT) * heads[unit + 1 + Layout.OUTPUTS];
    }
    return output;
  }

  @Override
  public String name() {
    return "scalar";
  }

  /** Adds the channels of a point with these four shapes to the sums of ply 0. */
  static void add(short[] rows, long shapes, int[] sums) {
    int a = Layout.row(Shapes.along(shapes, 0));
    int b = Layout.row(Shapes.along(shapes, 1));
    int c = Layout.row(Shapes.along(shapes, 2));
    int d = Layout.row(Shapes.along(shapes, 3));
    for (int channel = 0; channel < CHANNELS; channel++) {
      int sum = rows[a + channel] + rows[b + channel] + rows[c + channel] + rows[d + channel];
      sums[Kernel.slot(channel)] += clip(sum);
    }
  }

  /** Packs rows four channels to a long, in the order of their sums. */
  static long[] pack(short[] rows) {
    long[] packed = new long[rows.length / LANES];
    for (int index = 0; index < rows.length; index++) {
      int at = index - index % CHANNELS + Kernel.slot(index % CHANNELS);
      packed[at / LANES] += (long) rows[index] << (16 * (at % LANES));
    }
    return packed;
  }

  /** Clips four lanes, which come with {@link #TOP_BITS} added and leave without. */
  private static long clipLanes(long lanes) {
    long positive = lanes & TOP_BITS;
    long floored = lanes & (positive - (positive >>> 15));
    long excess = (floored | TOP_BITS) - Layout.CLIP * ONES;
    long over = excess & TOP_BITS;
    return floored - (excess & (over - (over >>> 15)));
  }

  private static int clip(int value) {
    return Math.min(Math.max(value, 0), Layout.CLIP);
  }
}
