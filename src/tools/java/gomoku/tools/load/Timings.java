package gomoku.tools.load;

import gomoku.tools.load.Tally.Kind;
import java.util.Arrays;
import java.util.Locale;

/**
 * How many times of each kind fell in each tenth of a millisecond. Counting them keeps the tool's
 * heap, and so its own pauses, from growing through a run.
 */
final class Timings {
  private static final long STEP_NANOS = 100_000;

  private final int[][] counts = new int[Kind.values().length][0];

  /** The times of some kinds together. */
  static final class Sample {
    private int[] counts = new int[0];

    int count() {
      return Arrays.stream(counts).sum();
    }

    /**
     * Returns the time, in milliseconds and rounded up, that so many in a hundred do not exceed.
     */
    double percentile(int percent) {
      long left = ((long) percent * count() + 99) / 100;
      for (int step = 0; step < counts.length; step++) {
        left -= counts[step];
        if (left <= 0) {
          return step * STEP_NANOS / 1e6;
        }
      }
      return Double.NaN;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "p50 %.1f  p95 %.1f  p99 %.1f  max %.1f ms (%d)",
          percentile(50),
          percentile(95),
          percentile(99),
          percentile(100),
          count());
    }
  }

  void add(Kind kind, long nanos) {
    int step = (int) ((Math.max(0, nanos) + STEP_NANOS - 1) / STEP_NANOS);
    if (step >= counts[kind.ordinal()].length) {
      counts[kind.ordinal()] = Arrays.copyOf(counts[kind.ordinal()], 2 * step + 1);
    }
    counts[kind.ordinal()][step]++;
  }

  void addAll(Timings other) {
    Arrays.setAll(counts, kind -> sum(counts[kind], other.counts[kind]));
  }

  Sample of(Kind... kinds) {
    Sample sample = new Sample();
    for (Kind kind : kinds) {
      sample.counts = sum(sample.counts, counts[kind.ordinal()]);
    }
    return sample;
  }

  private static int[] sum(int[] some, int[] more) {
    int[] sum = Arrays.copyOf(some, Math.max(some.length, more.length));
    for (int step = 0; step < more.length; step++) {
      sum[step] += more[step];
    }
    return sum;
  }
}
