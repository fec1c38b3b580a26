package gomoku.lobby;

import gomoku.club.ClubTerms;
import gomoku.match.Member;
import org.jspecify.annotations.Nullable;

/**
 * A game that waits for its second player.
 *
 * @param number tells it from every other challenge and game
 * @param code what a friend types to join; null unless the game is private
 * @param rival the only one who may take it; null if it names nobody
 */
public record Challenge(
    int number, Member host, ClubTerms terms, @Nullable String code, @Nullable Member rival) {
  /** Whether the lobby lists it for anyone. */
  boolean isOpen() {
    return code == null && rival == null;
  }

  public boolean names(Member member) {
    return rival != null && rival.is(member);
  }

  boolean mayBeTakenWithNoCode(Member taker) {
    return isOpen() || names(taker);
  }

  boolean concerns(Member member) {
    return host.is(member) || names(member);
  }
}
