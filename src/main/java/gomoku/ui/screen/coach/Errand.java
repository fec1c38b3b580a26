package gomoku.ui.screen.coach;

import gomoku.ui.screen.kit.Window;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one piece of engine work that a screen waits for. A late answer is dropped. */
final class Errand {
  private final Window window;
  private @Nullable CompletableFuture<?> running;

  Errand(Window window) {
    this.window = window;
  }

  /** Waits for this work in place of any other, and hands its result to the window's thread. */
  <T> void await(CompletableFuture<T> work, Consumer<T> then) {
    cancel();
    running = work;
    var unused = work.whenComplete((value, failure) -> window.post(() -> deliver(work, then)));
  }

  boolean isRunning() {
    return running != null;
  }

  void cancel() {
    if (running != null) {
      running.cancel(false);
      running = null;
    }
  }

  private <T> void deliver(CompletableFuture<T> work, Consumer<T> then) {
    if (work.equals(running)) {
      running = null;
      if (!work.isCancelled()) {
        then.accept(work.join());
      }
    }
  }
}
