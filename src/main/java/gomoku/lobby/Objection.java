package gomoku.lobby;

/** Why the lobby or a duel would not do what was asked. Nothing has changed. */
public enum Objection {
  /** Someone else took the challenge, its host withdrew it, or the game has ended. */
  GONE,
  /** No challenge or game has that code. */
  UNKNOWN_CODE,
  /** The challenge is the member's own. */
  OWN_CHALLENGE,
  /** The member has a game to finish first. */
  ALREADY_PLAYING,
  /** The game is over. */
  GAME_OVER,
  /** A rematch has to wait for the end of the game. */
  GAME_NOT_OVER,
  /** The player has made no move. */
  NOTHING_TO_TAKE_BACK,
  /** The same was asked for and declined, and nobody has moved since. */
  ALREADY_DECLINED,
  /** The opponent is waiting for an answer to an offer of theirs. */
  ANSWER_FIRST,
  /** There is no offer to answer. */
  NO_OFFER,
  /** The opponent is not at the board. */
  OPPONENT_AWAY,
  /** The opponent is here, or still has time to return. */
  TOO_SOON_TO_CLAIM
}
