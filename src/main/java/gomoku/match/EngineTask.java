package gomoku.match;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one piece of engine work that its owner is waiting for. The answer arrives as an event on the
 * owner's executor, and is dropped if the owner has moved on. Use it only from that executor.
 */
public final class EngineTask {
  private @Nullable Future<?> running;

  /** Waits for this work in place of any other. */
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are delivered.
  public <T> void await(
      CompletableFuture<T> work, Executor owner, Consumer<T> onAnswer, Runnable onFailure) {
    cancel();
    running = work;
    work.whenComplete(
        (answer, failure) -> {
          if (!work.isCancelled()) {
            owner.execute(
                () -> deliver(work, failure == null ? () -> onAnswer.accept(answer) : onFailure));
          }
        });
  }

  public boolean isRunning() {
    return running != null;
  }

  public void cancel() {
    Future<?> dropped = running;
    running = null;
    if (dropped != null) {
      dropped.cancel(false);
    }
  }

  private void deliver(Future<?> work, Runnable outcome) {
    if (work == running) {
      running = null;
      outcome.run();
    }
  }
}
