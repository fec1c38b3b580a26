package gomoku.lobby;

import gomoku.rules.Board;
import gomoku.rules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * What two people agree to play.
 *
 * @param clock null for a game without clocks
 */
public record Conditions(int size, Rule rule, boolean swap2, @Nullable TimeControl clock) {
  /** What is offered until the player changes it. */
  public static final Conditions DEFAULT =
      new Conditions(Board.DEFAULT_SIZE, Rule.FREESTYLE, false, new TimeControl(10, 5));

  /** Returns the conditions as the lobby lists them, such as {@code 15x15 renju swap2 5+3}. */
  @Override
  public String toString() {
    return size
        + "x"
        + size
        + " "
        + rule
        + (swap2 ? " swap2 " : " ")
        + (clock == null ? "untimed" : clock);
  }
}
