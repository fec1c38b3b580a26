package gomoku.club;

import gomoku.match.Member;
import gomoku.store.SqliteFile;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The keys that the database mentions, each under the name that it last had there. */
final class KnownMembers {
  private final Map<String, Member> byId = new ConcurrentHashMap<>();
  private final MemberNames names;

  KnownMembers(MemberNames names) {
    this.names = names;
  }

  void load(SqliteFile sql) throws SQLException {
    sql.query(
        "SELECT id, name FROM members",
        List.of(),
        row -> remember(new Member(row.getString("id"), row.getString("name"), false)));
  }

  Member get(String id) {
    return Optional.ofNullable(byId.get(id)).orElseGet(() -> new Member(id, "unknown", false));
  }

  void save(ClubFile.Transaction transaction, Member member) throws SQLException {
    if (!member.equals(byId.get(member.id()))) {
      transaction.sql().update("REPLACE INTO members VALUES (?, ?)", member.id(), member.name());
      transaction.afterCommit(() -> remember(member));
    }
  }

  private void remember(Member member) {
    Member before = byId.put(member.id(), member);
    names.add(member);
    if (before != null) {
      names.remove(before);
    }
  }
}
