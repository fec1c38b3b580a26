package gomoku.protocol;

import gomoku.engine.Engine;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Has the JIT compile the search in the background, from launch until a move is wanted. */
final class WarmUp implements AutoCloseable {
  /**
   * Most managers ask for a move straight after OK. This wait builds the engine's tables, so that
   * even a short first move is on time, and still lets OK come within a second of launch.
   */
  private static final long MILLIS_BEFORE_OK = 350;

  private final long start = System.nanoTime();
  private final Thread thread;
  private volatile boolean stopped;

  WarmUp(long millis) {
    thread = new Thread(() -> Engine.warmUp(millis, () -> stopped), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits until it is time for the first OK, or the manager turns out not to be waiting for it. */
  void awaitHeadStart(BooleanSupplier managerWentOn) throws InterruptedException {
    long deadline = start + TimeUnit.MILLISECONDS.toNanos(MILLIS_BEFORE_OK);
    while (thread.isAlive() && System.nanoTime() < deadline && !managerWentOn.getAsBoolean()) {
      thread.join(5);
    }
  }

  @Override
  public void close() {
    stopped = true;
  }
}
