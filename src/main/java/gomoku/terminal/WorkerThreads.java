package gomoku.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs short tasks in turn on a few threads, and on one more for each that is held up, as by a slow
 * client or disk. With a thread for every task that is due, a busy server's hundreds would starve
 * the JIT, and so it would never become fast enough to catch up.
 */
final class WorkerThreads implements Executor {
  private static final long CHECK_MILLIS = 10;

  /** A thread that waits for the disk looks like one that waits for a core, until it is so late. */
  private static final long HELD_UP_NANOS = MILLISECONDS.toNanos(100);

  private final int usual;
  private final ThreadPoolExecutor pool;
  private final ScheduledExecutorService timer;
  private final Map<Thread, Long> busySince = new ConcurrentHashMap<>();
  private final AtomicBoolean checkIsDue = new AtomicBoolean();

  WorkerThreads(int usual, ThreadFactory threads, ScheduledExecutorService timer) {
    this.usual = usual;
    this.timer = timer;
    pool =
        new ThreadPoolExecutor(usual, usual, 0, MILLISECONDS, new LinkedBlockingQueue<>(), threads);
  }

  @Override
  public void execute(Runnable task) {
    pool.execute(
        () -> {
          busySince.put(Thread.currentThread(), System.nanoTime());
          try {
            task.run();
          } finally {
            busySince.remove(Thread.currentThread());
          }
        });
    checkSoon();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A check is never cancelled.
  private void checkSoon() {
    if (!checkIsDue.getAndSet(true)) {
      timer.schedule(this::check, CHECK_MILLIS, MILLISECONDS);
    }
  }

  private void check() {
    checkIsDue.set(false);
    int wanted = usual + (int) busySince.entrySet().stream().filter(this::isHeldUp).count();
    // The pool refuses a maximum below its core size, even for a moment.
    if (wanted > pool.getCorePoolSize()) {
      pool.setMaximumPoolSize(wanted);
      pool.setCorePoolSize(wanted);
    } else if (wanted < pool.getCorePoolSize()) {
      pool.setCorePoolSize(wanted);
      pool.setMaximumPoolSize(wanted);
    }
    if (!pool.getQueue().isEmpty()) {
      checkSoon();
    }
  }

  private boolean isHeldUp(Map.Entry<Thread, Long> busy) {
    Thread.State state = busy.getKey().getState();
    return state == Thread.State.WAITING
        || state == Thread.State.TIMED_WAITING
        || System.nanoTime() - busy.getValue() > HELD_UP_NANOS;
  }
}
