package gomoku.lobby;

import gomoku.concurrent.TokenBucket;
import gomoku.match.Member;
import gomoku.match.Ticker;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Lets each member do something a few times at once, and after that only at a steady pace. */
final class RateLimit {
  private final Supplier<TokenBucket> newBucket;

  /** By member, with the longest idle first. A full bucket need not be kept. */
  private final Map<String, TokenBucket> buckets = new LinkedHashMap<>(16, 0.75f, true);

  RateLimit(Ticker ticker, int burst, long millisEach) {
    newBucket = () -> new TokenBucket(burst, Duration.ofMillis(millisEach), ticker::millis);
  }

  /** Counts one more, if it is within the limit. */
  synchronized boolean allows(Member member) {
    Iterator<TokenBucket> idle = buckets.values().iterator();
    while (idle.hasNext() && idle.next().isFull()) {
      idle.remove();
    }
    return buckets.computeIfAbsent(member.id(), id -> newBucket.get()).take(1) == 1;
  }
}
