package gomoku.lobby;

import gomoku.match.Member;

/**
 * One thing that was said.
 *
 * @param number rises through all rooms, so that two rooms can be read as one
 * @param bySpectator whether it was said beside a game, out of the players' hearing
 */
public record Message(long number, Member speaker, String text, boolean bySpectator) {}
