package gomoku.lobby;

import gomoku.match.Ticker;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;

/**
 * Tells its followers that something has changed, at a pace that does not grow with the crowd or
 * the number of changes. Each follower is woken once, in a slot of its own, for all that has
 * happened by then; so a change that finds everyone already waiting for a slot costs nothing.
 */
public final class ChangeFeed {
  /** At most 250 wakings a second: two hundred followers are each told within a second. */
  private static final long SLOT_MILLIS = 4;

  private final Ticker ticker;
  private final long gatherMillis;
  private final Set<Follower> upToDate = new LinkedHashSet<>();
  private long nextSlot = Long.MIN_VALUE;

  /** One who is told of changes until it is closed, on its own thread. */
  public final class Follower implements AutoCloseable {
    private final Executor thread;
    private final Runnable onChange;
    private boolean closed;

    private Follower(Executor thread, Runnable onChange) {
      this.thread = thread;
      this.onChange = onChange;
    }

    @Override
    public void close() {
      closed = true;
      remove(this);
    }

    private void catchUp() {
      if (!closed) {
        add(this);
        onChange.run();
      }
    }
  }

  /** A follower is woken no sooner than {@code gatherMillis} after a change. */
  ChangeFeed(Ticker ticker, long gatherMillis) {
    this.ticker = ticker;
    this.gatherMillis = gatherMillis;
  }

  /** The executor must only queue. */
  public Follower follow(Executor thread, Runnable onChange) {
    Follower follower = new Follower(thread, onChange);
    add(follower);
    return follower;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A follower that has closed ignores its waking.
  synchronized void announce() {
    long now = ticker.millis();
    for (Follower follower : upToDate) {
      long slot = Math.max(nextSlot, now + gatherMillis);
      nextSlot = slot + SLOT_MILLIS;
      ticker.after(slot - now, () -> follower.thread.execute(follower::catchUp));
    }
    upToDate.clear();
  }

  private synchronized void add(Follower follower) {
    upToDate.add(follower);
  }

  private synchronized void remove(Follower follower) {
    upToDate.remove(follower);
  }
}
