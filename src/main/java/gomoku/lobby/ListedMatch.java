package gomoku.lobby;

import gomoku.club.GameKind;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.MatchView;
import gomoku.match.Member;
import gomoku.match.Ticker;
import gomoku.rules.Role;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A match between two members, as the lobby lists it. */
public final class ListedMatch {
  private final int number;
  private final Match match;
  private final GameKind kind;
  private final TalkRoom atTheBoard;
  private final TalkRoom amongSpectators;

  /** The players with a key who were away when it ended, and have not been back to see how. */
  private volatile Set<Role> missedTheEnd = Set.of();

  ListedMatch(int number, Match match, GameKind kind, Ticker ticker) {
    this.number = number;
    this.match = match;
    this.kind = kind;
    this.atTheBoard = new TalkRoom(new ChangeFeed(ticker, 0), false);
    this.amongSpectators = new TalkRoom(new ChangeFeed(ticker, 0), true);
  }

  /** Tells this game from every other, and from every challenge. */
  public int number() {
    return number;
  }

  public Match match() {
    return match;
  }

  public GameKind kind() {
    return kind;
  }

  /** Spectators hear the players, who hear nothing of the spectators until the game is over. */
  public Conversation conversation(Member member) {
    MatchState state = match.state();
    if (!state.isOver() && state.seats().role(member).isPresent()) {
      return new Conversation(atTheBoard);
    }
    return new Conversation(
        state.isOver() ? atTheBoard : amongSpectators, List.of(atTheBoard, amongSpectators));
  }

  Member member(Role role) {
    return (Member) match.state().seats().get(role);
  }

  /** Whether a member has yet to see how it ended. */
  boolean endedWithout(Member member) {
    return match.state().seats().role(member).filter(missedTheEnd::contains).isPresent();
  }

  /** They need not be shown how it ended. */
  void excuse(Member member) {
    missedTheEnd =
        missedTheEnd.stream().filter(role -> !member(role).is(member)).collect(Collectors.toSet());
  }

  boolean isAttendedBy(Member member) {
    MatchView view = match.view();
    return view.state()
        .seats()
        .role(member)
        .filter(role -> !view.attendance().away().contains(role))
        .isPresent();
  }

  boolean canBeWatched() {
    return kind.listed() && !match.state().isOver() && !isDeserted();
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
