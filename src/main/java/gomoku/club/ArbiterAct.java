package gomoku.club;

import gomoku.match.Member;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An act of an event's organiser, or of an admin, as the event's record has it.
 *
 * @param player whom it names; null if it is about the whole event
 * @param result null unless it sets one
 */
public record ArbiterAct(
    Instant at,
    Member by,
    boolean byAdmin,
    Kind kind,
    @Nullable Member player,
    @Nullable Result result) {
  /** What an arbiter can do. */
  public enum Kind {
    RESULT,
    WITHDRAW,
    READMIT,
    HALF_BYE,
    HOLD,
    RELEASE,
    END
  }

  /** A score for the pairing with this index. */
  public record Result(int pairing, GameScore score) {}
}
