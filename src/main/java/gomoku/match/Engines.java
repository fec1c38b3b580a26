package gomoku.match;

import gomoku.engine.Engine;
import gomoku.engine.Skill;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** Lends an engine to one piece of work at a time, so that no match or player owns one. */
public interface Engines {
  /** Work for an engine, which it must not keep. */
  @FunctionalInterface
  interface Work<T> {
    /**
     * Does the work, and answers at once, as well as it can, when {@code stop} turns true.
     *
     * @param millis the time granted, which may be less than was asked for
     */
    T run(Engine engine, long millis, BooleanSupplier stop);
  }

  /** Queues a task that wants so much time. Cancelling the future drops or stops the task. */
  <T> CompletableFuture<T> submit(long millis, Work<T> task);

  /** The program that plays a {@link Skill.External} seat. A server has none. */
  default Optional<ExternalEngine> external() {
    return Optional.empty();
  }

  /** Offers work that nobody waits for. It gives way to any other task, and may never run. */
  default CompletableFuture<?> whileIdle(long millis, Work<?> task) {
    return new CompletableFuture<>();
  }
}
