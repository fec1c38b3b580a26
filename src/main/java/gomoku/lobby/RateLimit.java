package gomoku.lobby;

import gomoku.match.Member;
import gomoku.match.Ticker;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lets each member do something a few times at once, and after that only at a steady pace. */
final class RateLimit {
  private final Ticker ticker;
  private final int burst;
  private final long millisEach;

  /** When each member will have their whole burst again, with the longest idle first. */
  private final Map<String, Long> restedAt = new LinkedHashMap<>(16, 0.75f, true);

  RateLimit(Ticker ticker, int burst, long millisEach) {
    this.ticker = ticker;
    this.burst = burst;
    this.millisEach = millisEach;
  }

  /** Counts one more, if it is within the limit. */
  synchronized boolean allows(Member member) {
    long now = ticker.millis();
    for (Iterator<Long> idle = restedAt.values().iterator();
        idle.hasNext() && idle.next() <= now; ) {
      idle.remove();
    }
    long rested = Math.max(now, restedAt.getOrDefault(member.id(), now)) + millisEach;
    if (rested - now > burst * millisEach) {
      return false;
    }
    restedAt.put(member.id(), rested);
    return true;
  }
}
