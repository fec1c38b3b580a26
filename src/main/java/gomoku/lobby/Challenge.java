package gomoku.lobby;

import gomoku.match.Member;
import gomoku.match.Terms;
import org.jspecify.annotations.Nullable;

/**
 * A game that waits for its second player.
 *
 * @param number tells it from every other challenge and game
 * @param code what a friend types to join; null if the challenge is open to anyone
 */
public record Challenge(int number, Member host, Terms terms, @Nullable String code) {}
