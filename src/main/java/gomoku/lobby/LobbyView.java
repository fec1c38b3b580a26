package gomoku.lobby;

import gomoku.match.Member;
import java.util.List;

/**
 * What anyone may see of the lobby at one moment. Each list has the oldest first.
 *
 * @param challenges those open to anyone
 * @param games those that can be watched
 */
public record LobbyView(List<Person> people, List<Challenge> challenges, List<LobbyGame> games) {
  /** Someone who is connected, and whether they are at a game against another member. */
  public record Person(Member member, boolean playing) {}
}
