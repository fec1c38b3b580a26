package gomoku.lobby;

import gomoku.club.MemberNames;
import gomoku.match.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who is connected, in order of arrival. One key may have several connections. */
final class Presence {
  private final Map<String, List<LobbyConnection>> byMember = new LinkedHashMap<>();
  private final MemberNames names;

  Presence(MemberNames names) {
    this.names = names;
  }

  synchronized void add(LobbyConnection connection) {
    byMember.computeIfAbsent(connection.member().id(), id -> new ArrayList<>(1)).add(connection);
    names.add(connection.member());
  }

  synchronized void remove(LobbyConnection connection) {
    List<LobbyConnection> theirs = byMember.get(connection.member().id());
    if (theirs != null && theirs.remove(connection)) {
      names.remove(connection.member());
      if (theirs.isEmpty()) {
        byMember.remove(connection.member().id());
      }
    }
  }

  synchronized List<LobbyConnection> of(Member member) {
    return List.copyOf(byMember.getOrDefault(member.id(), List.of()));
  }

  void tell(Member member, Notice notice) {
    of(member).forEach(connection -> connection.tell(notice));
  }

  synchronized int count() {
    return byMember.size();
  }

  synchronized List<Member> first(int most) {
    return byMember.values().stream().limit(most).map(theirs -> theirs.get(0).member()).toList();
  }

  /**
   * Sends a member to a game: by their newest connection that is in the lobby, or else their newest
   * of all. Returns whether they are connected.
   */
  boolean invite(Member member, ListedMatch game) {
    Optional<LobbyConnection> best =
        of(member).stream()
            .reduce((older, newer) -> older.isInLobby() && !newer.isInLobby() ? older : newer);
    best.ifPresent(connection -> connection.invite(game));
    return best.isPresent();
  }
}
