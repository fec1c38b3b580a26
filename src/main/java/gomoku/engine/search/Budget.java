package gomoku.engine.search;

import java.util.function.BooleanSupplier;

/** Counts one thread's nodes, and says when its search must end. */
final class Budget {
  /** Few enough to stop at once even before the JIT has compiled the search. */
  static final int NODES_BETWEEN_LOOKS = 128;

  private BooleanSupplier stop = () -> false;
  private long limit;
  private long nodes;
  private long nextLook;
  private boolean spent;

  /** Starts counting, with no limit until {@link #enforce}. */
  void reset() {
    nodes = 0;
    nextLook = Long.MAX_VALUE;
    spent = false;
  }

  void enforce(long nodeLimit, BooleanSupplier stopSignal) {
    limit = nodeLimit;
    stop = stopSignal;
    look();
  }

  void count() {
    if (++nodes >= nextLook) {
      look();
    }
  }

  boolean isSpent() {
    return spent;
  }

  long nodes() {
    return nodes;
  }

  private void look() {
    spent |= nodes >= limit || stop.getAsBoolean();
    nextLook = Math.min(nodes + NODES_BETWEEN_LOOKS, limit);
  }
}
