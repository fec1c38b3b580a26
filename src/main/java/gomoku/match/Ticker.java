package gomoku.match;

import gomoku.concurrent.DaemonThreads;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Time, as a match sees it. One ticker serves any number of matches. */
public interface Ticker {
  /** The milliseconds since some fixed moment. */
  long millis();

  /** Runs a short action later, on another thread, unless the future is cancelled. */
  Future<?> after(long millis, Runnable action);

  /** The date that a game which begins now is given. */
  default LocalDate today() {
    return LocalDate.now(ZoneId.systemDefault());
  }

  /** The time by the calendar, for what is dated. */
  default Instant instant() {
    return Instant.now();
  }

  /** Real time, with up to so many background threads for the actions. */
  static Ticker system(int threads) {
    var timer = new ScheduledThreadPoolExecutor(threads, new DaemonThreads("ticker"));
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
