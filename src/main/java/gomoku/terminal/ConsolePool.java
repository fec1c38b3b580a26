package gomoku.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs any number of consoles, each of which has a thread only while it has something to do. They
 * take short turns, and none waits for another that is held up or is being sent a flood.
 */
public final class ConsolePool {
  private static final int THREADS = Math.max(8, 2 * Runtime.getRuntime().availableProcessors());
  private static final int KEYS_A_TURN = 16;

  private final Executor workers;
  private final ScheduledThreadPoolExecutor alarms;
  private final InputPace pace;

  public ConsolePool(ThreadFactory threads, InputPace pace) {
    this.pace = pace;
    alarms = new ScheduledThreadPoolExecutor(1, threads);
    alarms.setRemoveOnCancelPolicy(true);
    workers = new WorkerThreads(THREADS, threads, alarms);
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
    private final InputPace.Allowance allowance = pace.newAllowance();
    private boolean hasThread = true;
    private long pausedUntil = Long.MIN_VALUE;
    private @Nullable Future<?> alarm;
    private long alarmDue = TaskQueue.NEVER;

    Run(Console console, Console.Program program) {
      this.console = console;
      this.program = program;
    }

    /** Takes a thread if an event is due, and otherwise sleeps until one is. */
    synchronized void wake() {
      if (hasThread) {
        return;
      }
      long due = Math.max(console.events().nextDue(), pausedUntil);
      hasThread = due <= console.now();
      if (hasThread) {
        workers.execute(this::work);
      } else {
        setAlarm(due);
      }
    }

    void work() {
      try {
        if (console.step(program, KEYS_A_TURN)) {
          endTurn(allowance.spend(console.keysInLastStep()));
        } else {
          setAlarm(TaskQueue.NEVER);
          ended.complete(null);
        }
      } catch (RuntimeException | Error fault) {
        setAlarm(TaskQueue.NEVER);
        console.abandon();
        ended.completeExceptionally(fault);
      }
    }

    private synchronized void endTurn(long pauseMillis) {
      if (pauseMillis > 0 && console.isCutOff()) {
        console.stop("");
      } else {
        pausedUntil = console.now() + pauseMillis;
      }
      hasThread = false;
      wake();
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
          due == TaskQueue.NEVER
              ? null
              : alarms.schedule(this::ring, due - console.now(), TimeUnit.MILLISECONDS);
    }

    private synchronized void ring() {
      setAlarm(TaskQueue.NEVER);
      wake();
    }
  }
}
