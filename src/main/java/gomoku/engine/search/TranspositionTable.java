package gomoku.engine.search;

import gomoku.engine.board.Cells;
import java.util.Arrays;

/**
 * The transposition table, shared by threads without locks. An entry is two longs, the key XOR the
 * data and then the data, so that a torn write reads as a miss. A bucket is two entries.
 *
 * <p>Data, from the low bits: score 16, value 16, move 10, bound 2, depth 12, age 8.
 */
public final class TranspositionTable {
  static final long MISS = 0;
  static final int UPPER = 1;
  static final int LOWER = 2;
  static final int EXACT = UPPER | LOWER;
  private static final int BUCKET = 4;

  /** What each thread is searching now, which is all that they share besides the entries. */
  final Claims claims = new Claims();

  private final long[] longs;
  private final long buckets;
  private int age;

  /** Makes a table of 1 to 8,192 megabytes. */
  public TranspositionTable(int megabytes) {
    longs = new long[Math.max(1, Math.min(megabytes, 8192)) * (1 << 20 >> 3)];
    buckets = longs.length / BUCKET;
  }

  /** Forgets everything. */
  public void clear() {
    Arrays.fill(longs, 0);
    age = 0;
  }

  void nextSearch() {
    age = age + 1 & 0xFF;
  }

  /** Starts an entry on its way to the cache. Java has no prefetch, so the result must be used. */
  long touch(long key) {
    return longs[bucket(key)];
  }

  long probe(long key) {
    int at = bucket(key);
    long first = longs[at + 1];
    if ((longs[at] ^ first) == key) {
      return first;
    }
    long second = longs[at + 3];
    return (longs[at + 2] ^ second) == key ? second : MISS;
  }

  void store(long key, int ply, int depth, int bound, int score, int value, int move) {
    int at = bucket(key);
    if ((longs[at] ^ longs[at + 1]) != key
        && ((longs[at + 2] ^ longs[at + 3]) == key
            || worth(longs[at + 3]) < worth(longs[at + 1]))) {
      at += 2;
    }
    long old = longs[at + 1];
    if ((longs[at] ^ old) == key) {
      boolean muchShallower = bound != EXACT && depth + 3 * Search.PLY < depth(old);
      if (!proves(bound, score) && (isProof(old) || muchShallower)) {
        return;
      }
      move = move == Cells.NONE ? move(old) : move;
    }
    long data =
        (char) Score.nearer(score, ply)
            | (long) (char) value << 16
            | (long) move << 32
            | (long) bound << 42
            | (long) Math.max(0, Math.min(depth, 0xFFF)) << 44
            | (long) age << 56;
    longs[at] = key ^ data;
    longs[at + 1] = data;
  }

  static int score(long data, int ply) {
    return Score.nearer((short) data, -ply);
  }

  /** The static value, or {@link Score#UNKNOWN} if none was stored. */
  static int value(long data) {
    return data == MISS ? Score.UNKNOWN : (short) (data >>> 16);
  }

  static int move(long data) {
    return data == MISS ? Cells.NONE : (int) (data >>> 32) & 1023;
  }

  static int bound(long data) {
    return (int) (data >>> 42) & 3;
  }

  /** What a score from a search with this window says of the true one. */
  static int bound(int score, int alpha, int beta) {
    return score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
  }

  static int depth(long data) {
    return (int) (data >>> 44) & 0xFFF;
  }

  /** A proof holds at any depth. */
  static boolean isProof(long data) {
    return proves(bound(data), (short) data);
  }

  private static boolean proves(int bound, int score) {
    return Score.isProved(score) && (bound & (score > 0 ? LOWER : UPPER)) != 0;
  }

  private int worth(long data) {
    int searchesAgo = age - (int) (data >>> 56) & 0xFF;
    int bonus = data == MISS ? -Score.INFINITE : isProof(data) ? 2 * Search.PLY : 0;
    return depth(data) + bonus - searchesAgo * 3 * Search.PLY;
  }

  private int bucket(long key) {
    return (int) (((key >>> 32) * buckets) >>> 32) * BUCKET;
  }
}
