package gomoku.club;

import gomoku.rules.Role;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Two players who meet in a round, or one with a bye. Each is an index into {@link Event#entrants}.
 *
 * @param round counted from 1
 * @param score null until the game is over
 */
public record Pairing(int round, int opener, int responder, @Nullable GameScore score) {
  private static final int NOBODY = -1;

  static Pairing bye(int round, int player) {
    return new Pairing(round, player, NOBODY, GameScore.BYE);
  }

  static Pairing halfBye(int round, int player) {
    return new Pairing(round, player, NOBODY, GameScore.HALF_BYE);
  }

  public int player(Role role) {
    return role == Role.OPENER ? opener : responder;
  }

  public boolean isBye() {
    return responder == NOBODY;
  }

  public Optional<Role> role(int player) {
    return player == opener || (player == responder && !isBye())
        ? Optional.of(player == opener ? Role.OPENER : Role.RESPONDER)
        : Optional.empty();
  }

  /** Whether it was played at the board, or still is. */
  boolean isAGame() {
    return score == null || score.wasPlayed();
  }

  double points(Role role) {
    return score == null ? 0 : score.points(role);
  }

  Pairing scored(GameScore result) {
    return new Pairing(round, opener, responder, result);
  }
}
