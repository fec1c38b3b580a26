package gomoku.club;

/**
 * Where in an event a game belongs.
 *
 * @param event the event's number
 * @param pairing an index into {@link Event#pairings}
 */
public record EventBoard(int event, int pairing) {
  /** What the database has for a game outside any event. */
  static final EventBoard NONE = new EventBoard(0, 0);
}
