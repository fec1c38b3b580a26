package gomoku.engine.search;

/**
 * The positions that threads are searching now, so that each can leave the others' for last. It
 * takes no lock: a claim that is lost or seen late costs only time.
 */
final class Claims {
  /** A shallower search is over before another thread could do anything else. */
  private static final int LEAST_DEPTH = 3 * Search.PLY;

  private static final int SLOTS = 1 << 12;

  private final long[] keys = new long[SLOTS];

  boolean isTaken(long key, int depth) {
    return depth >= LEAST_DEPTH && keys[slot(key)] == key;
  }

  void take(long key, int depth) {
    if (depth >= LEAST_DEPTH) {
      keys[slot(key)] = key;
    }
  }

  void release(long key, int depth) {
    if (depth >= LEAST_DEPTH) {
      keys[slot(key)] = 0;
    }
  }

  private static int slot(long key) {
    return (int) key & SLOTS - 1;
  }
}
