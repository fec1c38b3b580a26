package gomoku.lobby;

import gomoku.match.Member;
import java.util.List;

/**
 * What anyone may see of the lobby at one moment. Each list has the oldest first.
 *
 * @param crowd how many people are connected
 * @param people the first of them, up to {@link #MOST_PEOPLE}
 * @param challenges those open to anyone
 * @param games those that can be watched
 */
public record LobbyView(
    int crowd, List<Person> people, List<Challenge> challenges, List<ListedMatch> games) {
  public static final int MOST_PEOPLE = 200;
  public static final LobbyView EMPTY = new LobbyView(0, List.of(), List.of(), List.of());

  /** Someone who is connected, and whether they are at a game against another member. */
  public record Person(Member member, boolean playing) {}
}
