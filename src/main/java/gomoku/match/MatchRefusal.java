package gomoku.match;

import gomoku.rules.OpeningRefusal;

/** Why a match would not do what was asked. Nothing has changed. */
public sealed interface MatchRefusal {
  /** The rules refuse the decision. */
  record ByRules(OpeningRefusal refusal) implements MatchRefusal {}

  /** The request does not suit the moment. */
  enum Reason implements MatchRefusal {
    NOT_A_PLAYER,
    NOT_YOUR_TURN,
    GAME_OVER,
    GAME_NOT_OVER,
    NOTHING_TO_UNDO,
    NOTHING_TO_REDO,
    /** A loss on time cannot be undone: there is no time to go on with. */
    OUT_OF_TIME,
    /** The same was asked for and declined, and nobody has moved since. */
    ALREADY_DECLINED,
    /** The opponent is waiting for an answer to an offer of theirs. */
    ANSWER_FIRST,
    NO_OFFER,
    OPPONENT_AWAY,
    /** The opponent is here, or still has time to return. */
    TOO_SOON_TO_CALL_OFF,
    /** An event itself deals with a player who stays away. */
    IN_AN_EVENT,
    NO_REMATCH_BY_DAYS
  }
}
