package gomoku.database;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.store.SqliteFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Which games reached which positions. A row for each would make millions of scattered writes, so
 * the entries are packed: the low 12 bits of a key choose a bucket, and each batch of games appends
 * one row to each bucket. A lookup reads one bucket.
 *
 * <p>An entry is 12 bytes: the key, with the next move and the result in place of those 12 bits,
 * and then the game's id.
 */
final class PositionIndex {
  private static final int BUCKETS = 1 << 12;
  private static final long LOW_BITS = BUCKETS - 1;
  private static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;
  private static final int RESULT_BITS = 2;

  /** In place of the next move, where a game ends. */
  private static final int END = PositionKey.PASS + 1;

  private static final List<GameResult> RESULTS = List.of(GameResult.values());

  /** A game's positions, each with the code of what came next and of the result. */
  static final class Visits {
    private final long[] keys;
    private final int[] details;
    private int count;

    Visits(Game game) {
      List<Move> moves = game.moves();
      keys = new long[moves.size() + 1];
      details = new int[keys.length];
      int result = GameResult.of(game).ordinal();
      PositionKey key = new PositionKey(game.rewind(0));
      for (Move move : moves) {
        add(key.value(), key.encode(move.point()) << RESULT_BITS | result);
        key.play(move);
      }
      add(key.value(), END << RESULT_BITS | result);
    }

    int count() {
      return count;
    }

    /** Two passes bring a position back, and the game must count there only once. */
    private void add(long key, int detail) {
      if (count < 2 || (keys[count - 1] != key && keys[count - 2] != key)) {
        keys[count] = key;
        details[count++] = detail;
      }
    }
  }

  private final SqliteFile file;

  PositionIndex(SqliteFile file) {
    this.file = file;
  }

  /** Appends the positions of some games, by id. */
  void write(Map<Integer, Visits> games) throws SQLException {
    ByteArrayOutputStream[] buckets = new ByteArrayOutputStream[BUCKETS];
    Arrays.setAll(buckets, bucket -> new ByteArrayOutputStream());
    ByteBuffer entry = ByteBuffer.allocate(ENTRY_BYTES);
    games.forEach(
        (id, visits) -> {
          for (int index = 0; index < visits.count; index++) {
            long key = visits.keys[index];
            entry.clear().putLong((key & ~LOW_BITS) | visits.details[index]).putInt(id);
            buckets[(int) (key & LOW_BITS)].writeBytes(entry.array());
          }
        });
    try (PreparedStatement insert = file.prepare("INSERT INTO positions VALUES (?, ?)")) {
      for (int bucket = 0; bucket < BUCKETS; bucket++) {
        if (buckets[bucket].size() > 0) {
          insert.setInt(1, bucket);
          insert.setBytes(2, buckets[bucket].toByteArray());
          insert.executeUpdate();
        }
      }
    }
  }

  /** Finds the games, among those wanted, that reached a position. */
  FoundGames find(Game position, IntPredicate isWanted) throws SQLException {
    PositionKey key = new PositionKey(position);
    long value = key.value();
    BitSet games = new BitSet();
    int[] tally = new int[(END + 1) << RESULT_BITS];
    try (PreparedStatement select =
        file.prepare("SELECT entries FROM positions WHERE bucket = ?")) {
      select.setLong(1, value & LOW_BITS);
      try (ResultSet rows = select.executeQuery()) {
        while (rows.next()) {
          for (ByteBuffer entries = ByteBuffer.wrap(rows.getBytes(1));
              entries.remaining() >= ENTRY_BYTES; ) {
            long head = entries.getLong();
            int id = entries.getInt();
            if (((head ^ value) & ~LOW_BITS) == 0 && isWanted.test(id)) {
              games.set(id);
              tally[(int) (head & LOW_BITS)]++;
            }
          }
        }
      }
    }
    return new FoundGames(games, next(key, tally));
  }

  private static List<FoundGames.Next> next(PositionKey key, int[] tally) {
    List<FoundGames.Next> next = new ArrayList<>();
    for (int move = 0; move < END; move++) {
      int first = move << RESULT_BITS;
      int games = Arrays.stream(tally, first, first + RESULTS.size()).sum();
      if (games > 0) {
        next.add(
            new FoundGames.Next(
                key.decode(move),
                games,
                tally[first + GameResult.X_WINS.ordinal()],
                tally[first + GameResult.O_WINS.ordinal()],
                tally[first + GameResult.DRAW.ordinal()]));
      }
    }
    next.sort(Comparator.comparingInt(FoundGames.Next::games).reversed());
    return next;
  }
}
