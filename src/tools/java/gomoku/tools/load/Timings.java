package gomoku.tools.load;

import java.util.Arrays;
import java.util.Locale;

/** Times from any thread, kept whole so that percentiles are exact. */
final class Timings {
  private long[] nanos = new long[1024];
  private int count;

  /** A sorted stretch of the times. */
  static final class Sample {
    private final long[] sorted;

    private Sample(long[] sorted) {
      this.sorted = sorted;
    }

    int count() {
      return sorted.length;
    }

    /** Returns the time, in milliseconds, that so many in a hundred do not exceed. */
    double percentile(double percent) {
      return count() == 0 ? Double.NaN : sorted[(int) Math.ceil(percent / 100 * count()) - 1] / 1e6;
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

  synchronized void add(long time) {
    if (count == nanos.length) {
      nanos = Arrays.copyOf(nanos, 2 * count);
    }
    nanos[count++] = time;
  }

  synchronized int count() {
    return count;
  }

  /** Returns the times added since there were so many. */
  Sample since(int earlierCount) {
    long[] part;
    synchronized (this) {
      part = Arrays.copyOfRange(nanos, earlierCount, count);
    }
    Arrays.sort(part);
    return new Sample(part);
  }
}
