package gomoku.match;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Time, as a match sees it. One ticker serves any number of matches. */
public interface Ticker {
  /** Returns the milliseconds since some fixed moment. */
  long millis();

  /** Runs a short action later, on another thread, unless the future is cancelled. */
  Future<?> after(long millis, Runnable action);

  /** Returns real time, with up to so many background threads for the actions. */
  static Ticker system(int threads) {
    var timer = new ScheduledThreadPoolExecutor(threads, new Daemons("ticker"));
    timer.setRemoveOnCancelPolicy(true);
    return new Ticker() {
      @Override
      public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
      }

      @Override
      public Future<?> after(long millis, Runnable action) {
        return timer.schedule(action, millis, TimeUnit.MILLISECONDS);
      }
    };
  }
}
