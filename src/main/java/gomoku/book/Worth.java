package gomoku.book;

import org.jspecify.annotations.Nullable;

/**
 * What our own engine has found a position to be worth, to the side to move.
 *
 * @param score as in a {@link Line}; it means nothing once there is a proof
 * @param winIn as in a {@link Line}; 0 if the other side has just made five
 */
public record Worth(int score, int depth, @Nullable Integer winIn) {
  static Worth proved(int winIn) {
    return new Worth(0, 0, winIn);
  }

  /** What the move that led here is worth to the side that made it. */
  Worth before() {
    return new Worth(-score, depth + 1, winIn == null ? null : winIn > 0 ? -winIn - 1 : 1 - winIn);
  }

  /** What is left for the other side, once the move that is worth this has been made. */
  Worth after() {
    return new Worth(-score, depth - 1, winIn == null ? null : winIn > 0 ? 1 - winIn : -winIn - 1);
  }

  boolean isWin() {
    return winIn != null && winIn > 0;
  }

  /** A proof outranks a score, a shorter proof a longer one, and a deeper score a shallower. */
  boolean outranks(@Nullable Worth other) {
    if (other == null) {
      return true;
    }
    if (other.winIn != null) {
      return winIn != null && Math.abs(winIn) < Math.abs(other.winIn);
    }
    return winIn != null || depth > other.depth;
  }
}
