package gomoku.club;

/**
 * Where in an event a game belongs.
 *
 * @param event the event's number
 * @param pairing an index into {@link Event#pairings}
 */
public record EventBoard(int event, int pairing) {}
