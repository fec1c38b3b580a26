package gomoku.rules;

import org.jspecify.annotations.Nullable;

/**
 * One turn of a game.
 *
 * @param side who moved
 * @param point where the stone went, or null for a pass
 */
public record Move(Stone side, @Nullable Point point) {
  /** Returns the point's name, or {@code pass}. */
  @Override
  public String toString() {
    return point == null ? "pass" : point.toString();
  }
}
