package gomoku.lobby;

import gomoku.match.Attendance;
import gomoku.match.MatchView;
import gomoku.match.Member;
import gomoku.rules.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A game in an event: it calls its players to the board, and does not wait for them for ever. */
final class EventAttendance {
  /** A game under way is worth more patience than one that has not begun. */
  static final long RESUME_MILLIS = 300_000;

  private final ListedMatch game;
  private final Set<Role> uncalled = EnumSet.allOf(Role.class);
  private long waitingSince;

  EventAttendance(ListedMatch game, long now) {
    this.game = game;
    this.waitingSince = now;
  }

  ListedMatch game() {
    return game;
  }

  /** Calls each player once, as soon as they are connected and have no other game in play. */
  void callPlayers(ListedMatches games, Presence presence) {
    if (game.match().state().isOver()) {
      return;
    }
    for (Role role : List.copyOf(uncalled)) {
      Member member = game.member(role);
      ListedMatch next = games.due(member).orElse(game);
      if (!next.equals(game)) {
        // So that their screen, which nothing else may wake, tells them.
        next.conversation(member).spoken().changes().announce();
      } else if (game.isAttendedBy(member) || presence.invite(member, game)) {
        uncalled.remove(role);
      }
    }
  }

  /** The wait starts again whenever play goes on, or the whole event is unattended. */
  void forfeitIfDue(long now, boolean eventIsAttended) {
    MatchView view = game.match().view();
    if (!eventIsAttended || !view.attendance().adjourned()) {
      waitingSince = now;
    } else if (now - waitingSince
        >= (view.state().haveBothActed() ? RESUME_MILLIS : Attendance.RETURN_MILLIS)) {
      game.match().forfeitAbsent();
    }
  }
}
