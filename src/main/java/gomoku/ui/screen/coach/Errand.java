package gomoku.ui.screen.coach;

import gomoku.ui.screen.kit.Window;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one piece of engine work that a screen waits for. A late answer is dropped. */
final class Errand {
  private final Window window;
  private final Runnable onFailure;
  private @Nullable CompletableFuture<?> running;
  private int ticket;

  Errand(Window window, Runnable onFailure) {
    this.window = window;
    this.onFailure = onFailure;
  }

  /** Waits for this work in place of any other, and hands its result to the window's thread. */
  <T> void await(CompletableFuture<T> work, Consumer<T> then) {
    cancel();
    running = work;
    int mine = ticket;
    var unused =
        work.whenComplete(
            (value, failure) ->
                window.post(
                    () -> deliver(mine, failure == null ? () -> then.accept(value) : onFailure)));
  }

  boolean isRunning() {
    return running != null;
  }

  void cancel() {
    ticket++;
    if (running != null) {
      running.cancel(false);
      running = null;
    }
  }

  private void deliver(int wanted, Runnable answer) {
    if (wanted == ticket) {
      running = null;
      answer.run();
    }
  }
}
