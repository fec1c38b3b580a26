package gomoku.match;

/** What has just changed in a match. */
public enum Event {
  /** A stone was placed, and perhaps the game ended with it. */
  PLAYED,
  /** A Swap2 choice was made. */
  CHOSE,
  /** Moves were taken back. */
  UNDONE,
  /** Moves were brought back. */
  REDONE,
  /** A player resigned. */
  RESIGNED,
  /** The computer could not find its move; {@link Match#moveNow} asks it again. */
  STALLED
}
