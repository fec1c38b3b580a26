package gomoku.engine.eval;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Finds the fastest kernel. Vector code crawls until the JIT has compiled it, so searches use the
 * scalar kernel while a background thread races the two, and change over when the vector one wins.
 */
public final class Kernels {
  private static final Kernel SCALAR = new ScalarKernel();
  private static final long RACE_NANOS = 20_000_000_000L;
  private static final int LAPS_TO_WIN = 5;

  /**
   * The race would take the JIT and a core from the search, which in its first second needs both.
   */
  private static final long NODES_BEFORE_RACE = 200_000;

  private static final AtomicLong NODES = new AtomicLong();

  private Kernels() {}

  /**
   * Counts nodes that this process has searched, and returns the fastest kernel so far, at once.
   */
  public static Kernel after(long moreNodes) {
    return NODES.addAndGet(moreNodes) < NODES_BEFORE_RACE ? SCALAR : Race.WINNER.getNow(SCALAR);
  }

  /** Waits for the race to end, and returns the winner. */
  public static Kernel awaitFastest() {
    NODES.addAndGet(NODES_BEFORE_RACE);
    return Race.WINNER.join();
  }

  /** Returns the kernel that any JVM can run. */
  public static Kernel scalar() {
    return SCALAR;
  }

  /** Returns the vector kernel, if this JVM can load it. */
  public static Optional<Kernel> vector() {
    try {
      if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
        // --add-modules would print a warning, and a stray line loses a protocol game.
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, "jdk.incubator.vector");
      }
      Class<?> kernel = Class.forName("gomoku.engine.eval.VectorKernel");
      return Optional.of(kernel.asSubclass(Kernel.class).getConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError unavailable) {
      return Optional.empty();
    }
  }

  private static Kernel race(Kernel vector) {
    Position position = new Position();
    position.load(Game.start(15, Rule.FREESTYLE));
    position.play(Cells.of(0, 0));
    long start = System.nanoTime();
    int lead = 0;
    while (lead < LAPS_TO_WIN && System.nanoTime() - start < RACE_NANOS) {
      lead = lap(vector, position) < lap(SCALAR, position) ? lead + 1 : 0;
    }
    return lead == LAPS_TO_WIN ? vector : SCALAR;
  }

  private static long lap(Kernel kernel, Position position) {
    Weights weights = Weights.shipped();
    int[] sums = new int[2 * Layout.CHANNELS];
    long start = System.nanoTime();
    for (int round = 0; round < 100; round++) {
      kernel.advance(weights, position.changes(), 0, sums);
      sums[0] = kernel.output(weights.heads, 0, sums, 1, round & 1);
    }
    return System.nanoTime() - start;
  }

  private static final class Race {
    static final CompletableFuture<Kernel> WINNER =
        CompletableFuture.supplyAsync(
            () -> vector().filter(Kernel::isNative).map(Kernels::race).orElse(SCALAR));
  }
}
