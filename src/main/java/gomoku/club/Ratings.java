package gomoku.club;

import gomoku.match.Member;
import gomoku.rating.Rating;
import gomoku.store.SqliteFile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The rating lists. Any thread may read them, with no lock and no SQL. */
public final class Ratings {
  private static final Comparator<MemberRating> BEST_FIRST =
      Comparator.comparingDouble((MemberRating each) -> -each.rating().value())
          .thenComparing(each -> each.member().id());

  private record Key(String member, RatingList list) {
    Key(MemberRating rating) {
      this(rating.member().id(), rating.list());
    }
  }

  private final Map<Key, MemberRating> byMember = new ConcurrentHashMap<>();
  private final Map<RatingList, NavigableSet<MemberRating>> lists = new ConcurrentHashMap<>();
  private final AtomicInteger revision = new AtomicInteger();
  private final KnownMembers members;
  private final Moderation moderation;
  private final LongSupplier clock;

  /** The clock gives the milliseconds since 1970. */
  Ratings(KnownMembers members, Moderation moderation, LongSupplier clock) {
    this.members = members;
    this.moderation = moderation;
    this.clock = clock;
  }

  /** A newcomer's, if the member has played no rated game on the list. */
  public MemberRating of(Member member, RatingList list) {
    return found(byMember, member, list).shown(member, clock.getAsLong());
  }

  /** Everyone on a list but the banned, best first, by their latest name. */
  public List<MemberRating> list(RatingList list) {
    long now = clock.getAsLong();
    return sorted(list).stream()
        .filter(this::isListed)
        .map(each -> each.shown(members.get(each.member().id()), now))
        .toList();
  }

  /** Counted from 1; 0 for one who is not listed. */
  public int place(MemberRating rating) {
    return isListed(rating)
        ? (int) sorted(rating.list()).headSet(rating).stream().filter(this::isListed).count() + 1
        : 0;
  }

  /** Differs after each game or ban, and from day to day, as the deviations grow. */
  public long revision() {
    return Duration.ofMillis(clock.getAsLong()).toDays() + revision.get() + moderation.revision();
  }

  void load(SqliteFile sql) throws SQLException {
    sql.query("SELECT * FROM ratings", List.of(), row -> remember(read(row)));
  }

  void rate(ClubFile.Transaction transaction, RatedGame game) throws SQLException {
    for (MemberRating next : game.rate(member -> found(byMember, member, game.list()))) {
      save(transaction, next);
    }
  }

  /** Works a list out again from its games, in their order, because one has another score now. */
  void rateAgain(ClubFile.Transaction transaction, RatingList list) throws SQLException {
    SqliteFile sql = transaction.sql();
    Map<Key, MemberRating> right = new HashMap<>();
    Consumer<MemberRating> put = rating -> right.put(new Key(rating), rating);
    sql.query(
        "SELECT * FROM first_ratings WHERE rule = ?",
        List.of(list.id()),
        row -> put.accept(read(row)));
    sql.query(
        "SELECT list, opener, responder, score, time FROM games WHERE rated AND list = ? ORDER BY number",
        List.of(list.id()),
        row ->
            RatedGame.read(row, members).rate(member -> found(right, member, list)).forEach(put));
    for (MemberRating old : sorted(list)) {
      if (!right.containsKey(new Key(old))) {
        sql.update(
            "DELETE FROM ratings WHERE member = ? AND rule = ?", old.member().id(), list.id());
        transaction.afterCommit(() -> forget(old));
      }
    }
    for (MemberRating next : right.values()) {
      if (!next.equals(byMember.get(new Key(next)))) {
        save(transaction, next);
      }
    }
  }

  private static MemberRating found(Map<Key, MemberRating> among, Member member, RatingList list) {
    MemberRating known = among.get(new Key(member.id(), list));
    return known == null ? MemberRating.initial(member, list) : known;
  }

  private boolean isListed(MemberRating rating) {
    return !moderation.isUnder(rating.member(), Sanction.BAN);
  }

  private MemberRating read(ResultSet row) throws SQLException {
    return new MemberRating(
        members.get(row.getString("member")),
        RatingList.withId(row.getString("rule")),
        new Rating(row.getDouble("value"), row.getDouble("deviation"), row.getDouble("volatility")),
        row.getInt("wins"),
        row.getInt("draws"),
        row.getInt("losses"),
        row.getLong("time"));
  }

  private void save(ClubFile.Transaction transaction, MemberRating next) throws SQLException {
    transaction
        .sql()
        .update(
            "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            next.member().id(),
            next.list().id(),
            next.rating().value(),
            next.rating().deviation(),
            next.rating().volatility(),
            next.wins(),
            next.draws(),
            next.losses(),
            next.time());
    transaction.afterCommit(() -> remember(next));
  }

  private void remember(MemberRating next) {
    MemberRating before = byMember.put(new Key(next), next);
    if (before != null) {
      sorted(next.list()).remove(before);
    }
    sorted(next.list()).add(next);
    revision.incrementAndGet();
  }

  private void forget(MemberRating old) {
    byMember.remove(new Key(old));
    sorted(old.list()).remove(old);
    revision.incrementAndGet();
  }

  private NavigableSet<MemberRating> sorted(RatingList list) {
    return lists.computeIfAbsent(list, first -> new ConcurrentSkipListSet<>(BEST_FIRST));
  }
}
