package gomoku.lobby;

import gomoku.rules.Swap2.Role;
import org.jspecify.annotations.Nullable;

/**
 * Both players' time, in milliseconds, as it stood at one moment.
 *
 * @param running whose time has been going down since then; null while the clocks are stopped
 */
public record Clocks(
    TimeControl control, long opener, long responder, @Nullable Role running, long since) {
  static Clocks set(TimeControl control) {
    long start = control.minutes() * 60_000L;
    return new Clocks(control, start, start, null, 0);
  }

  /** Returns the time that a player has now, never below zero. */
  public long left(Role role, long now) {
    long then = role == Role.OPENER ? opener : responder;
    return Math.max(0, role == running ? then - (now - since) : then);
  }

  /** Starts one player's clock and stops the other's, or with null stops both. */
  Clocks run(@Nullable Role role, long now) {
    return new Clocks(control, left(Role.OPENER, now), left(Role.RESPONDER, now), role, now);
  }

  Clocks withIncrement(Role role) {
    long added = control.increment() * 1000L;
    return role == Role.OPENER
        ? new Clocks(control, opener + added, responder, running, since)
        : new Clocks(control, opener, responder + added, running, since);
  }
}
