package gomoku.ui.line;

import gomoku.concurrent.DaemonThreads;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Lines whose reading blocks, made to wait on another thread so that a flag can fall meanwhile. */
public final class BackgroundLines implements Lines {
  private final Lines lines;
  private final Semaphore signals = new Semaphore(0);
  private @Nullable CompletableFuture<Optional<String>> reading;

  public BackgroundLines(Lines lines) {
    this.lines = lines;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The outcome is taken by read.
  public boolean await() {
    if (reading == null) {
      reading =
          CompletableFuture.supplyAsync(
              () -> Optional.ofNullable(lines.read()), task -> DaemonThreads.start("input", task));
      reading.whenComplete((line, failure) -> wake());
    }
    signals.acquireUninterruptibly();
    return reading.isDone();
  }

  @Override
  public void wake() {
    signals.release();
  }

  @Override
  public @Nullable String read() {
    CompletableFuture<Optional<String>> begun = reading;
    reading = null;
    return begun == null ? lines.read() : begun.join().orElse(null);
  }

  @Override
  public boolean hasMore() {
    return reading == null ? lines.hasMore() : reading.isDone();
  }

  @Override
  public void write(String line) {
    lines.write(line);
  }

  @Override
  public void offer(List<String> words) {
    lines.offer(words);
  }

  @Override
  public void ring() {
    lines.ring();
  }
}
