package gomoku.club;

import gomoku.match.Member;

/**
 * A player in an event.
 *
 * @param rating theirs on entering, which seeds a Swiss
 */
public record Entrant(Member member, int rating, Status status) {
  /** What the next round has for them. */
  public enum Status {
    PLAYING,
    /** Half a point and no game, after which they play again. */
    HALF_BYE,
    /** They have left or missed a game, and may rejoin. */
    SITTING_OUT,
    /** An arbiter has taken them out, and only an arbiter can bring them back. */
    WITHDRAWN
  }

  /** Whether they expect to be paired again. */
  public boolean active() {
    return status == Status.PLAYING || status == Status.HALF_BYE;
  }

  Entrant with(Status other) {
    return new Entrant(member, rating, other);
  }
}
