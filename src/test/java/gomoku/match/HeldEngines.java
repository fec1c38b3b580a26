package gomoku.match;

import gomoku.engine.Engine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** Holds each task until the test lets it run. Like a slow search, it runs cancelled ones too. */
final class HeldEngines implements Engines {
  final List<CompletableFuture<?>> futures = new ArrayList<>();
  final List<CompletableFuture<?>> idle = new ArrayList<>();
  final List<Long> granted = new ArrayList<>();
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private final Engine engine = new Engine(1, 1);

  @Override
  public <T> CompletableFuture<T> submit(long millis, Work<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    futures.add(result);
    granted.add(millis);
    waiting.add(() -> result.complete(task.run(engine, millis, () -> false)));
    return result;
  }

  @Override
  public CompletableFuture<?> whileIdle(long millis, Work<?> task) {
    idle.add(new CompletableFuture<>());
    return idle.get(idle.size() - 1);
  }

  void runAll() {
    while (!waiting.isEmpty()) {
      waiting.remove().run();
    }
  }
}
