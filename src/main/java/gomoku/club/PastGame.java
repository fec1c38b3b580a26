package gomoku.club;

import gomoku.match.Member;
import gomoku.rules.Role;

/**
 * A line of a profile's list of games.
 *
 * @param role that of the profile's member
 * @param terms the board, rules and clock
 */
public record PastGame(
    Role role,
    Member opponent,
    GameScore score,
    String terms,
    String date,
    boolean rated,
    String sgf) {}
