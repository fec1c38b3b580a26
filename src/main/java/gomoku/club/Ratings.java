package gomoku.club;

import gomoku.match.Member;
import gomoku.rating.Rating;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.store.SqliteFile;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;

/** One list for each rule. Any thread may read them, with no lock and no SQL. */
public final class Ratings {
  private static final Comparator<MemberRating> BEST_FIRST =
      Comparator.comparingDouble((MemberRating each) -> -each.rating().value())
          .thenComparing(each -> each.member().id());

  private record Key(String member, Rule rule) {}

  private final Map<Key, MemberRating> byMember = new ConcurrentHashMap<>();
  private final Map<Rule, NavigableSet<MemberRating>> lists = new ConcurrentHashMap<>();
  private final AtomicInteger revision = new AtomicInteger();

  private final KnownMembers members;

  Ratings(KnownMembers members) {
    this.members = members;
  }

  /** A newcomer's, if the member has played no rated game under the rule. */
  public MemberRating of(Member member, Rule rule) {
    MemberRating known = byMember.get(new Key(member.id(), rule));
    return known == null ? MemberRating.initial(member, rule) : known;
  }

  /** Everyone who has played a rated game under the rule, best first, by their latest name. */
  public List<MemberRating> list(Rule rule) {
    return sorted(rule).stream().map(each -> each.of(members.get(each.member().id()))).toList();
  }

  /** Counted from 1. */
  public int place(MemberRating rating) {
    return sorted(rating.rule()).headSet(rating).size() + 1;
  }

  /** Differs after each change. */
  public int revision() {
    return revision.get();
  }

  void load(SqliteFile sql) throws SQLException {
    sql.query(
        "SELECT * FROM ratings",
        List.of(),
        row ->
            remember(
                new MemberRating(
                    members.get(row.getString("member")),
                    Rule.valueOf(row.getString("rule")),
                    new Rating(
                        row.getDouble("value"),
                        row.getDouble("deviation"),
                        row.getDouble("volatility")),
                    row.getInt("wins"),
                    row.getInt("draws"),
                    row.getInt("losses"))));
  }

  /** Each player is rated against the other's rating from before the game. */
  void rate(ClubFile.Transaction transaction, FinishedGame game) throws SQLException {
    Rule rule = game.state().game().rule();
    for (Role role : Role.values()) {
      Member member = game.member(role);
      Rating opponent = of(game.member(role.other()), rule).rating();
      MemberRating next = of(member, rule).after(opponent, game.score().points(role));
      transaction
          .sql()
          .update(
              "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              member.id(),
              rule.name(),
              next.rating().value(),
              next.rating().deviation(),
              next.rating().volatility(),
              next.wins(),
              next.draws(),
              next.losses());
      transaction.afterCommit(() -> remember(next));
    }
  }

  private void remember(MemberRating next) {
    MemberRating before = byMember.put(new Key(next.member().id(), next.rule()), next);
    if (before != null) {
      sorted(next.rule()).remove(before);
    }
    sorted(next.rule()).add(next);
    revision.incrementAndGet();
  }

  private NavigableSet<MemberRating> sorted(Rule rule) {
    return lists.computeIfAbsent(rule, first -> new ConcurrentSkipListSet<>(BEST_FIRST));
  }
}
