package gomoku.match;

/** What last changed the state of a match. */
public enum MatchChange {
  /** The game was set up or opened, or the computer was asked again. */
  BEGAN,
  REMATCH,
  /** A player made a decision, and perhaps the game ended with it. */
  DECIDED,
  UNDONE,
  REDONE,
  /** The game ended off the board. */
  ENDED,
  /** The computer could not find its move; {@link Participant#hurry} asks it again. */
  STALLED
}
