package gomoku.club;

import gomoku.match.Member;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Who has muted whom, and whom the admins have silenced or banned. A guest's are not stored. */
public final class Moderation {
  private record Mute(String member, String muted) {}

  private record Imposed(String member, Sanction kind) {}

  private final Set<Mute> mutes = ConcurrentHashMap.newKeySet();
  private final Set<Imposed> sanctions = ConcurrentHashMap.newKeySet();
  private final AtomicInteger revision = new AtomicInteger();
  private final ClubFile file;
  private final KnownMembers members;

  Moderation(ClubFile file, KnownMembers members) {
    this.file = file;
    this.members = members;
  }

  public boolean hasMuted(Member member, Member other) {
    return mutes.contains(new Mute(member.id(), other.id()));
  }

  public boolean isUnder(Member member, Sanction kind) {
    return sanctions.contains(new Imposed(member.id(), kind));
  }

  public boolean hears(Member listener, Member speaker) {
    return !hasMuted(listener, speaker) && !isSilenced(speaker);
  }

  /** A ban also takes back what its member has said. */
  public boolean isSilenced(Member member) {
    return isUnder(member, Sanction.SILENCE) || isUnder(member, Sanction.BAN);
  }

  public void mute(Member member, Member other, boolean on) throws StoreException {
    if (!member.guest() && !other.guest()) {
      String change =
          on
              ? "REPLACE INTO mutes VALUES (?, ?)"
              : "DELETE FROM mutes WHERE member = ? AND muted = ?";
      write(other, change, member.id(), other.id());
    }
    set(mutes, new Mute(member.id(), other.id()), on);
  }

  public void impose(Member member, Sanction kind, boolean on) throws StoreException {
    if (!member.guest()) {
      String change =
          on
              ? "REPLACE INTO sanctions VALUES (?, ?)"
              : "DELETE FROM sanctions WHERE member = ? AND kind = ?";
      write(member, change, member.id(), kind.name());
    }
    set(sanctions, new Imposed(member.id(), kind), on);
    revision.incrementAndGet();
  }

  /** Rises with each sanction that is imposed or lifted. */
  int revision() {
    return revision.get();
  }

  void load(SqliteFile sql) throws SQLException {
    sql.query(
        "SELECT member, muted FROM mutes",
        List.of(),
        row -> mutes.add(new Mute(row.getString("member"), row.getString("muted"))));
    sql.query(
        "SELECT member, kind FROM sanctions",
        List.of(),
        row ->
            sanctions.add(
                new Imposed(row.getString("member"), Sanction.valueOf(row.getString("kind")))));
  }

  /** The name is kept too, so that it can be typed later to undo this. */
  private void write(Member target, String change, Object... values) throws StoreException {
    file.write(
        transaction -> {
          members.save(transaction, target);
          transaction.sql().update(change, values);
        });
  }

  private static <T> void set(Set<T> set, T item, boolean present) {
    if (present) {
      set.add(item);
    } else {
      set.remove(item);
    }
  }
}
