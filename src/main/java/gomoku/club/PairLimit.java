package gomoku.club;

import gomoku.match.Member;
import gomoku.store.SqliteFile;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Rates only so many games between the same two keys, so that neither can farm the other. */
public final class PairLimit {
  public static final int IN_A_DAY = 3;
  public static final int IN_A_MONTH = 10;

  private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();
  private static final long MONTH_MILLIS = 30 * DAY_MILLIS;

  private record Pair(RatingList list, Set<String> members) {
    Pair(RatingList list, Member one, Member other) {
      this(list, Set.copyOf(List.of(one.id(), other.id())));
    }
  }

  private final Map<Pair, List<Long>> times = new ConcurrentHashMap<>();
  private final LongSupplier clock;

  PairLimit(LongSupplier clock) {
    this.clock = clock;
  }

  /** Whether a game between these two that ended now would be rated. */
  public boolean allows(RatingList list, Member one, Member other) {
    Pair pair = new Pair(list, one, other);
    return within(pair, DAY_MILLIS).count() < IN_A_DAY
        && within(pair, MONTH_MILLIS).count() < IN_A_MONTH;
  }

  void count(RatedGame game) {
    Pair pair = new Pair(game.list(), game.opener(), game.responder());
    times.put(pair, Stream.concat(within(pair, MONTH_MILLIS), Stream.of(game.time())).toList());
  }

  void load(SqliteFile sql, KnownMembers members) throws SQLException {
    sql.query(
        "SELECT list, opener, responder, score, time FROM games WHERE time > ? AND rated",
        List.of(clock.getAsLong() - MONTH_MILLIS),
        row -> count(RatedGame.read(row, members)));
  }

  private Stream<Long> within(Pair pair, long millis) {
    long since = clock.getAsLong() - millis;
    return times.getOrDefault(pair, List.of()).stream().filter(time -> time > since);
  }
}
