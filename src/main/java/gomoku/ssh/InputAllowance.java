package gomoku.ssh;

/** A token bucket: a burst of input is let through at once, and after it only a steady rate. */
final class InputAllowance {
  private double bytes = ServerLimits.INPUT_BURST;
  private long updated;

  InputAllowance(long nanos) {
    updated = nanos;
  }

  /** Returns whether so many more bytes are within the limit. */
  boolean spend(int count, long nanos) {
    double earned = (nanos - updated) / 1e9 * ServerLimits.INPUT_PER_SECOND;
    bytes = Math.min(ServerLimits.INPUT_BURST, bytes + earned) - count;
    updated = nanos;
    return bytes >= 0;
  }
}
