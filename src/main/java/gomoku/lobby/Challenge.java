package gomoku.lobby;

import gomoku.club.ClubTerms;
import gomoku.match.Member;
import org.jspecify.annotations.Nullable;

/**
 * A game that waits for its second player.
 *
 * @param number tells it from every other challenge and game
 * @param code what a friend types to join; null if the challenge is open to anyone
 */
public record Challenge(int number, Member host, ClubTerms terms, @Nullable String code) {}
