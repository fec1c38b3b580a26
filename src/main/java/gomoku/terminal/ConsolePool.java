package gomoku.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs any number of consoles, each of which has a thread only while it has something to do. None
 * waits for another: if every thread is held up, as by a slow disk or client, there is a new one.
 */
public final class ConsolePool {
  private static final long IDLE_SECONDS = 10;

  private final Executor workers;
  private final ScheduledThreadPoolExecutor alarms;

  public ConsolePool(ThreadFactory threads) {
    workers =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            threads);
    alarms = new ScheduledThreadPoolExecutor(1, threads);
    alarms.setRemoveOnCancelPolicy(true);
  }

  /**
   * Like {@link Console#run}, but it returns at once. The result has whatever the program throws.
   */
  public CompletableFuture<Void> run(Console console, Console.Program program) {
    Run run = new Run(console, program);
    console.events().onAdd(run::wake);
    workers.execute(run::work);
    return run.ended;
  }

  private final class Run {
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Console console;
    private final Console.Program program;
    private boolean hasThread = true;
    private @Nullable Future<?> alarm;
    private long alarmDue = EventQueue.NEVER;

    Run(Console console, Console.Program program) {
      this.console = console;
      this.program = program;
    }

    synchronized void wake() {
      if (!hasThread && staysAwake()) {
        workers.execute(this::work);
      }
    }

    void work() {
      try {
        while (console.step(program)) {
          if (!staysAwake()) {
            return;
          }
        }
        setAlarm(EventQueue.NEVER);
        ended.complete(null);
      } catch (RuntimeException | Error fault) {
        setAlarm(EventQueue.NEVER);
        console.abandon();
        ended.completeExceptionally(fault);
      }
    }

    /** Takes or keeps a thread if an event is due, and otherwise sleeps until one is. */
    private synchronized boolean staysAwake() {
      long due = console.events().nextDue();
      hasThread = due <= console.now();
      if (!hasThread) {
        setAlarm(due);
      }
      return hasThread;
    }

    private synchronized void setAlarm(long due) {
      if (due == alarmDue) {
        return;
      }
      if (alarm != null) {
        alarm.cancel(false);
      }
      alarmDue = due;
      alarm =
          due == EventQueue.NEVER
              ? null
              : alarms.schedule(this::ring, due - console.now(), TimeUnit.MILLISECONDS);
    }

    private synchronized void ring() {
      setAlarm(EventQueue.NEVER);
      wake();
    }
  }
}
