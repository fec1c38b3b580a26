package gomoku.concurrent;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Allows a burst at once, and after it a steady pace. It is for one thread at a time. */
public final class TokenBucket {
  private final int capacity;
  private final long nanosEach;
  private final LongSupplier clock;
  private long fullAt = Long.MIN_VALUE;

  /** Starts full, and regains one token in each period. The clock is in milliseconds. */
  public TokenBucket(int capacity, Duration period, LongSupplier clock) {
    this.capacity = capacity;
    this.nanosEach = period.toNanos();
    this.clock = clock;
  }

  /** Takes as many of the tokens wanted as there are, and returns how many that was. */
  public int take(int wanted) {
    long now = now();
    fullAt = Math.max(fullAt, now);
    int taken = (int) Math.min(wanted, (capacity * nanosEach - (fullAt - now)) / nanosEach);
    fullAt += taken * nanosEach;
    return taken;
  }

  public boolean isFull() {
    return fullAt <= now();
  }

  private long now() {
    return TimeUnit.MILLISECONDS.toNanos(clock.getAsLong());
  }
}
