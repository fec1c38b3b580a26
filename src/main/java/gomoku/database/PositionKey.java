package gomoku.database;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A number for a position that is the same in any move order, turned or mirrored. It is the least
 * of eight Zobrist hashes, one for each symmetry. Keys are stored, so they must never change.
 */
public final class PositionKey {
  /** Stands for a pass, after the codes of the points. */
  static final int PASS = Board.MAX_SIZE * Board.MAX_SIZE;

  private static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

  /** {@link Random} gives the same numbers on every Java. The last is for o to move. */
  private static final long[] STONES =
      LongStream.generate(new Random(15)::nextLong).limit(2 * PASS + 1).toArray();

  private final int size;
  private final long[] hashes = new long[SYMMETRIES.size()];

  public PositionKey(Game position) {
    size = position.size();
    long board = new Random(31L * position.rule().name().hashCode() + size).nextLong();
    Arrays.fill(hashes, position.toMove() == Stone.X ? board : board ^ STONES[2 * PASS]);
    for (Stone side : Stone.values()) {
      position.board().stones(side).forEach(point -> put(point, side));
    }
  }

  private PositionKey(PositionKey other) {
    size = other.size;
    System.arraycopy(other.hashes, 0, hashes, 0, hashes.length);
  }

  /** The key after a move; or before it, if its stone is on the board. */
  public PositionKey with(Move move) {
    PositionKey key = new PositionKey(this);
    key.play(move);
    return key;
  }

  public long value() {
    long least = hashes[0];
    for (long hash : hashes) {
      least = Math.min(least, hash);
    }
    return least;
  }

  void play(Move move) {
    Point point = move.point();
    if (point != null) {
      put(point, move.side());
    }
    for (int way = 0; way < hashes.length; way++) {
      hashes[way] ^= STONES[2 * PASS];
    }
  }

  /** A code for a move from here, the same in any orientation. Null is a pass. */
  public int encode(@Nullable Point point) {
    int least = PASS;
    long key = value();
    for (int way = 0; point != null && way < hashes.length; way++) {
      if (hashes[way] == key) {
        least = Math.min(least, code(SYMMETRIES.get(way).apply(point, size)));
      }
    }
    return least;
  }

  /** The move as this position is oriented: of those that are one by symmetry, the upper right. */
  public @Nullable Point decode(int code) {
    Point stored = new Point(code / Board.MAX_SIZE, code % Board.MAX_SIZE);
    return SYMMETRIES.stream()
        .filter(way -> code != PASS && hashes[way.ordinal()] == value())
        .map(way -> way.inverse().apply(stored, size))
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  private void put(Point point, Stone side) {
    for (int way = 0; way < hashes.length; way++) {
      hashes[way] ^= STONES[2 * code(SYMMETRIES.get(way).apply(point, size)) + side.ordinal()];
    }
  }

  private static int code(Point point) {
    return point.column() * Board.MAX_SIZE + point.row();
  }
}
