package gomoku.terminal;

import gomoku.concurrent.TokenBucket;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Keeps input that comes faster than anyone types from using up a server. Each player's keys, or
 * lines, are acted on at once up to an allowance. Past it, they take turns with everyone else's
 * excess, so a flood costs the same however fast it is sent.
 */
public final class InputPace {
  static final int AT_ONCE = 300;
  static final long MILLIS_EACH = 33;
  static final long MILLIS_EACH_IN_EXCESS = 2;

  private final LongSupplier clock;
  private long nextTurn = Long.MIN_VALUE;

  /** The clock is in milliseconds. */
  public InputPace(LongSupplier clock) {
    this.clock = clock;
  }

  /** One player's allowance, for one thread at a time. */
  public final class Allowance {
    private final TokenBucket bucket =
        new TokenBucket(AT_ONCE, Duration.ofMillis(MILLIS_EACH), clock);

    private Allowance() {}

    /** Counts what has been acted on, and returns the milliseconds to wait before any more. */
    public long spend(int count) {
      int excess = count - bucket.take(count);
      return excess == 0 ? 0 : takeTurn(excess);
    }
  }

  public Allowance newAllowance() {
    return new Allowance();
  }

  private synchronized long takeTurn(int excess) {
    long now = clock.getAsLong();
    nextTurn = Math.max(nextTurn, now) + excess * MILLIS_EACH_IN_EXCESS;
    return nextTurn - now;
  }
}
