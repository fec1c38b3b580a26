package gomoku.lobby;

import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.rules.Role;
import java.util.Set;
import java.util.stream.Collectors;

/** A match between two members, as the lobby lists it. */
public final class LobbyGame {
  private final int number;
  private final Match match;
  private final boolean listed;

  /** The players with a key who were away when it ended, and have not been back to see how. */
  private volatile Set<Role> missedTheEnd = Set.of();

  LobbyGame(int number, Match match, boolean listed) {
    this.number = number;
    this.match = match;
    this.listed = listed;
  }

  /** Tells this game from every other, and from every challenge. */
  public int number() {
    return number;
  }

  public Match match() {
    return match;
  }

  /** Whether anyone may watch. */
  public boolean isListed() {
    return listed;
  }

  Member member(Role role) {
    return (Member) match.state().seats().get(role);
  }

  /** Whether a member has this game to finish, or has yet to see how it ended. */
  boolean awaits(Member member) {
    MatchState state = match.state();
    return state
        .seats()
        .role(member)
        .filter(role -> !state.isOver() || missedTheEnd.contains(role))
        .isPresent();
  }

  boolean canBeWatched() {
    return listed && !match.state().isOver() && !isDeserted();
  }

  boolean isDeserted() {
    return match.view().attendance().away().size() == 2;
  }

  /** Whether nothing more can happen here. */
  boolean isSpent() {
    return match.state().isOver() && isDeserted() && missedTheEnd.isEmpty();
  }

  void noteAbsence(Set<Role> away, boolean justEnded) {
    missedTheEnd =
        away.stream()
            .filter(role -> justEnded ? !member(role).guest() : missedTheEnd.contains(role))
            .collect(Collectors.toSet());
  }
}
