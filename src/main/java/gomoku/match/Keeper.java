package gomoku.match;

/** Keeps each state of a match. A failure is reported, never thrown, so that play goes on. */
public interface Keeper {
  /** Keeps a state, and returns once it is safe or has failed. */
  void keep(MatchState state);

  /** Returns how the latest attempt went. */
  Saving saving();
}
