package gomoku.lobby;

import gomoku.concurrent.DaemonThreads;
import gomoku.engine.Engine;
import gomoku.match.Engines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A few engines shared by every player, so that memory does not grow with their number.
 *
 * <p>Three rules keep it fair. A player uses one engine at a time. A task queues behind others in
 * proportion to what its player's last one cost. And while anyone is kept waiting, a task that has
 * had its share is told to answer with what it has.
 */
public final class EnginePool implements AutoCloseable {
  /** The most that one task gets, whatever it asks for. */
  static final long CAP_MILLIS = 5000;

  /** What a task may use however busy the pool is. Levels 1 to 7 need no more. */
  static final long SHARE_MILLIS = 300;

  /** A wait that nobody notices, and so no reason to cut a search short. */
  static final long PATIENCE_MILLIS = 100;

  private static final int COST_WEIGHT = 5;
  private static final long NOBODY = Long.MAX_VALUE;

  private final List<Job<?>> queue = new ArrayList<>();
  private final List<Thread> workers = new ArrayList<>();
  private final LongSupplier clock;
  private final Executor answers;
  private volatile long waitingSince = NOBODY;
  private volatile boolean closed;

  /**
   * Starts so many threads, each with an engine of its own.
   *
   * @param clock in milliseconds
   * @param answers delivers each result, which may be saved at once; an engine must not wait for
   *     that
   */
  public EnginePool(int engines, Supplier<Engine> maker, LongSupplier clock, Executor answers) {
    this.clock = clock;
    this.answers = answers;
    for (int count = 0; count < engines; count++) {
      workers.add(new DaemonThreads("engine").newThread(() -> work(maker)));
    }
    workers.forEach(Thread::start);
  }

  /** One player's way into the pool. */
  public Engines share() {
    return new Share();
  }

  @Override
  public void close() {
    closed = true;
    workers.forEach(Thread::interrupt);
  }

  private final class Share implements Engines {
    private long lastCost;
    private long lastRank = Long.MIN_VALUE;
    private boolean running;

    @Override
    public <T> CompletableFuture<T> submit(long millis, Work<T> task) {
      synchronized (EnginePool.this) {
        long now = clock.getAsLong();
        // Never ahead of the same player's earlier task, so that they run in the order asked.
        lastRank = Math.max(lastRank, now + COST_WEIGHT * Math.min(lastCost, SHARE_MILLIS));
        Job<T> job = new Job<>(this, task, Math.min(millis, CAP_MILLIS), now, lastRank);
        queue.add(job);
        queueChanged();
        return job.result;
      }
    }
  }

  private final class Job<T> {
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private final Share owner;
    private final Engines.Work<T> task;
    private final long millis;
    private final long queued;
    private final long rank;
    private volatile boolean cutShort;

    Job(Share owner, Engines.Work<T> task, long millis, long queued, long rank) {
      this.owner = owner;
      this.task = task;
      this.millis = millis;
      this.queued = queued;
      this.rank = rank;
    }

    void run(Engine engine) {
      long began = clock.getAsLong();
      T answer;
      try {
        answer = task.run(engine, millis, () -> mustStop(began));
      } finally {
        finished(owner, clock.getAsLong() - began);
      }
      answers.execute(() -> result.complete(answer));
    }

    // Once true it stays true: a search that is unwinding must not be told to go on.
    private boolean mustStop(long began) {
      long now = clock.getAsLong();
      boolean crowded = waitingSince <= now - PATIENCE_MILLIS;
      if (now - began >= (crowded ? SHARE_MILLIS : CAP_MILLIS)) {
        cutShort = true;
      }
      return cutShort || closed || result.isDone();
    }
  }

  private void work(Supplier<Engine> maker) {
    Engine engine = maker.get();
    for (Job<?> job = next(); job != null; job = next()) {
      try {
        job.run(engine);
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
        job.result.completeExceptionally(failure);
        engine = maker.get();
      }
    }
  }

  /** Waits for a job; null once the pool is closed. */
  private synchronized @Nullable Job<?> next() {
    try {
      while (!closed) {
        Job<?> job =
            queue.stream()
                .filter(each -> !each.owner.running && !each.result.isDone())
                .min(Comparator.comparingLong(each -> each.rank))
                .orElse(null);
        if (job != null) {
          queue.remove(job);
          job.owner.running = true;
          queueChanged();
          return job;
        }
        waitingSince = NOBODY;
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return null;
  }

  private synchronized void finished(Share owner, long cost) {
    owner.running = false;
    owner.lastCost = cost;
  }

  private void queueChanged() {
    queue.removeIf(job -> job.result.isDone());
    waitingSince =
        queue.stream()
            .filter(job -> !job.owner.running)
            .mapToLong(job -> job.queued)
            .min()
            .orElse(NOBODY);
    if (waitingSince != NOBODY) {
      notifyAll();
    }
  }
}
