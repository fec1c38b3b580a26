package gomoku.match;

import gomoku.rules.Refusal;

/** Why a match would not do what was asked. Nothing has changed. */
public sealed interface Denial extends Reply {
  /** The rules refuse the move. */
  record Illegal(Refusal refusal) implements Denial {}

  /** The request does not suit the moment. */
  enum Untimely implements Denial {
    /** The other player has to act. */
    NOT_YOUR_TURN,
    /** Swap2 wants a choice, not a stone. */
    CHOICE_DUE,
    /** That choice is not on offer. */
    NO_SUCH_CHOICE,
    /** The player has made no move. */
    NOTHING_TO_UNDO,
    /** No move has been taken back. */
    NOTHING_TO_REDO
  }
}
