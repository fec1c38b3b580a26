package gomoku.club;

import gomoku.match.Member;

/**
 * A player in an event.
 *
 * @param rating theirs on entering, which seeds a Swiss
 * @param active false once they have left or missed a game, until they rejoin
 */
public record Entrant(Member member, int rating, boolean active) {}
