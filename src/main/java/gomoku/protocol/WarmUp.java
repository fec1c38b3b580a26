package gomoku.protocol;

import gomoku.concurrent.DaemonThreads;
import gomoku.engine.Engine;
import java.lang.management.ManagementFactory;
import java.util.function.BooleanSupplier;

/** Has the JIT compile the search in the background, from launch until a move is wanted. */
final class WarmUp implements AutoCloseable {
  /**
   * Most managers ask for a move straight after OK, so OK waits for the engine's tables and some
   * compiling. It is timed from the JVM's start, which takes longer on a busy machine.
   */
  private static final long UPTIME_AT_OK_MILLIS = 600;

  /** How long OK waits if even the tables are not built by then. */
  private static final long LATEST_OK_MILLIS = 850;

  private final Thread thread;
  private volatile boolean searching;
  private volatile boolean stopped;

  WarmUp(long millis) {
    thread = DaemonThreads.start("warm-up", () -> Engine.warmUp(millis, this::shouldStop));
  }

  /** Waits until it is time for the first OK, or the manager turns out not to be waiting for it. */
  void awaitHeadStart(BooleanSupplier managerWentOn) throws InterruptedException {
    while (thread.isAlive()
        && !managerWentOn.getAsBoolean()
        && ManagementFactory.getRuntimeMXBean().getUptime()
            < (searching ? UPTIME_AT_OK_MILLIS : LATEST_OK_MILLIS)) {
      thread.join(5);
    }
  }

  @Override
  public void close() {
    stopped = true;
  }

  private boolean shouldStop() {
    searching = true;
    return stopped;
  }
}
