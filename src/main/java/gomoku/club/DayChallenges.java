package gomoku.club;

import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The challenges to games by days, as they stand on disk. Reading takes no lock and no SQL. */
public final class DayChallenges {
  private final ByCode<DayChallenge> standing = new ByCode<>(DayChallenge::members);
  private final ClubFile file;
  private final KnownMembers members;
  private final Uptime uptime;

  DayChallenges(ClubFile file, KnownMembers members, Uptime uptime) {
    this.file = file;
    this.members = members;
    this.uptime = uptime;
  }

  public Optional<DayChallenge> get(String code) {
    return standing.get(code);
  }

  public Stream<DayChallenge> all() {
    return standing.all();
  }

  public int size() {
    return standing.size();
  }

  /** Those that a member has made, or that name them. */
  public Stream<DayChallenge> of(Member member) {
    return standing.of(member);
  }

  public void add(DayChallenge challenge) throws StoreException {
    Terms terms = challenge.terms().game();
    Member rival = challenge.rival();
    file.write(
        transaction -> {
          for (Member member : challenge.members()) {
            members.save(transaction, member);
          }
          transaction
              .sql()
              .update(
                  "INSERT INTO day_challenges VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  challenge.code(),
                  challenge.host().id(),
                  rival == null ? "" : rival.id(),
                  challenge.listed(),
                  terms.size(),
                  terms.rule().name(),
                  terms.opening().id(),
                  String.valueOf(terms.clock()),
                  challenge.terms().rated(),
                  challenge.deadline());
          uptime.save(transaction);
          transaction.afterCommit(() -> standing.put(challenge.code(), challenge));
        });
  }

  public void remove(String code) throws StoreException {
    file.write(transaction -> remove(transaction, code));
  }

  void remove(ClubFile.Transaction transaction, String code) throws SQLException {
    transaction.sql().update("DELETE FROM day_challenges WHERE code = ?", code);
    transaction.afterCommit(() -> standing.remove(code));
  }

  void load(SqliteFile sql) throws SQLException {
    sql.query(
        "SELECT * FROM day_challenges",
        List.of(),
        row ->
            standing.put(
                row.getString("code"),
                new DayChallenge(
                    row.getString("code"),
                    members.get(row.getString("host")),
                    row.getString("rival").isEmpty() ? null : members.get(row.getString("rival")),
                    row.getBoolean("listed"),
                    ClubTerms.read(row),
                    row.getLong("deadline"))));
  }
}
