package gomoku.club;

import gomoku.match.Member;
import gomoku.match.Offer;
import gomoku.rules.Role;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a list needs to know of a game by days. Its moves stay on disk until it is opened.
 *
 * @param terms the board, rules and clock
 * @param deadline on the scale of {@link Uptime}: of the move that is due or, once the game is
 *     over, of its place in the lists
 * @param offer what one player is waiting for the other to answer
 */
public record DayGame(
    Member opener,
    Member responder,
    String terms,
    GameKind kind,
    Stage stage,
    long deadline,
    @Nullable Offer offer) {
  /** Whom it waits for: to move, or to see how it ended. */
  public enum Stage {
    OPENER_TO_MOVE,
    RESPONDER_TO_MOVE,
    UNSEEN_BY_BOTH,
    UNSEEN_BY_OPENER,
    UNSEEN_BY_RESPONDER;

    static Stage toMove(Role role) {
      return role == Role.OPENER ? OPENER_TO_MOVE : RESPONDER_TO_MOVE;
    }

    static Stage unseenBy(Role role) {
      return role == Role.OPENER ? UNSEEN_BY_OPENER : UNSEEN_BY_RESPONDER;
    }
  }

  public String code() {
    return Objects.requireNonNull(kind.code());
  }

  public boolean isOver() {
    return stage != Stage.OPENER_TO_MOVE && stage != Stage.RESPONDER_TO_MOVE;
  }

  /** That of one of its players. */
  public Role role(Member player) {
    return opener.is(player) ? Role.OPENER : Role.RESPONDER;
  }

  public Member opponent(Member player) {
    return opener.is(player) ? responder : opener;
  }

  /** Whether one of its players has to move, or has yet to see how it ended. */
  public boolean awaits(Member player) {
    Role role = role(player);
    return stage == Stage.toMove(role)
        || stage == Stage.unseenBy(role)
        || stage == Stage.UNSEEN_BY_BOTH;
  }

  DayGame with(Stage next, long due, @Nullable Offer open) {
    return new DayGame(opener, responder, terms, kind, next, due, open);
  }
}
