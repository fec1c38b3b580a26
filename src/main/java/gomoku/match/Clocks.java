package gomoku.match;

import gomoku.rules.Role;
import org.jspecify.annotations.Nullable;

/**
 * Both players' time, in milliseconds, as it stood at one moment.
 *
 * @param running whose time has been going down since then; null while the clocks are stopped
 */
public record Clocks(
    TimeControl control, long opener, long responder, @Nullable Role running, long since) {
  static Clocks set(TimeControl control) {
    return new Clocks(control, control.startMillis(), control.startMillis(), null, 0);
  }

  /** The time that a player has now, never below zero. */
  public long left(Role role, long now) {
    long then = role == Role.OPENER ? opener : responder;
    return Math.max(0, role == running ? then - (now - since) : then);
  }

  /** Starts one player's clock and stops the other's, or with null stops both. */
  Clocks run(@Nullable Role role, long now) {
    return new Clocks(control, left(Role.OPENER, now), left(Role.RESPONDER, now), role, now);
  }

  Clocks afterTurnOf(Role role) {
    if (control.byDays()) {
      return set(control);
    }
    long added = control.incrementMillis();
    return role == Role.OPENER
        ? new Clocks(control, opener + added, responder, running, since)
        : new Clocks(control, opener, responder + added, running, since);
  }
}
