package gomoku.club;

import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.rules.Role;

/**
 * A game between two keys that is over.
 *
 * @param id the same each time that this game is handed in, so that it counts once
 */
public record FinishedGame(String id, MatchState state, GameKind kind) {
  Member member(Role role) {
    return (Member) state.seats().get(role);
  }

  GameScore score() {
    return GameScore.of(state);
  }

  RatingList list() {
    return RatingList.of(state.terms());
  }

  /** A game in which a player never moved was not played. */
  boolean mayBeRated() {
    return kind.rated() && state.haveBothActed();
  }
}
