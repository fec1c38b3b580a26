package gomoku.match;

import gomoku.rules.Role;
import java.util.Set;

/**
 * Who is at the board.
 *
 * <p>A remote player who leaves alone has {@link #RETURN_MILLIS} to come back, with the clock
 * running. When nobody is left, as after quitting or a restart, the game is adjourned: the clocks
 * stop until all are back, and nobody loses. One who returns and waits as long may call it off.
 * None of this holds for a game by days, which goes on whoever is there.
 *
 * @param away the people who are not at the board
 * @param waitEnds when the time for an absent player to return runs out
 * @param suspended whether the server is stopping, so that play will not go on
 */
public record Attendance(
    Set<Role> away, boolean adjourned, long waitEnds, int spectators, boolean suspended) {
  public static final long RETURN_MILLIS = 120_000;

  static final Attendance NOBODY = new Attendance(Set.of(Role.values()), true, 0, 0, false);

  static final Attendance NOBODY_BY_DAYS =
      new Attendance(Set.of(Role.values()), false, 0, 0, false);

  /** Whether a player has waited long enough for an absent opponent. */
  public boolean mayCallOff(Role role, long now) {
    return adjourned && !suspended && !away.contains(role) && !away.isEmpty() && now >= waitEnds;
  }

  Attendance with(Set<Role> absent, boolean deserted, int watching, long now) {
    return new Attendance(
        absent,
        suspended || deserted || (adjourned && !absent.isEmpty()),
        absent.equals(away) ? waitEnds : now + RETURN_MILLIS,
        watching,
        suspended);
  }

  Attendance asSuspended() {
    return new Attendance(away, true, waitEnds, spectators, true);
  }
}
