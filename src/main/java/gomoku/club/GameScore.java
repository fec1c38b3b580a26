package gomoku.club;

import gomoku.match.MatchState;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Role;

/** How a game between members, or a pairing in an event, came out. */
public enum GameScore {
  OPENER_WON(1, 0),
  RESPONDER_WON(0, 1),
  DRAWN(0.5, 0.5),
  OPENER_ABSENT(0, 1),
  RESPONDER_ABSENT(1, 0),
  /** It was left, or drawn, before both players had moved. */
  NOT_PLAYED(0, 0),
  BYE(1, 0),
  /** A round off that an arbiter has granted. */
  HALF_BYE(0.5, 0),
  /** It was called off, or an arbiter has struck it out. */
  VOID(0, 0);

  private final double opener;
  private final double responder;

  GameScore(double opener, double responder) {
    this.opener = opener;
    this.responder = responder;
  }

  /** Of a game that is over. Whoever let it run out without a move was absent. */
  static GameScore of(MatchState state) {
    Role winner = state.winner().orElse(null);
    if (state.isCalledOff()) {
      return VOID;
    }
    if (winner == null) {
      return state.haveBothActed() ? DRAWN : NOT_PLAYED;
    }
    Ending ending = state.game().outcome().orElseThrow().ending();
    if ((ending == Ending.FORFEIT || ending == Ending.TIME) && !state.hasActed(winner.other())) {
      return forfeitedBy(winner.other());
    }
    return wonBy(winner);
  }

  public static GameScore wonBy(Role winner) {
    return winner == Role.OPENER ? OPENER_WON : RESPONDER_WON;
  }

  static GameScore forfeitedBy(Role absent) {
    return absent == Role.OPENER ? OPENER_ABSENT : RESPONDER_ABSENT;
  }

  public double points(Role role) {
    return role == Role.OPENER ? opener : responder;
  }

  /** Whether both players were at the board. Nothing else is rated. */
  public boolean wasPlayed() {
    return this == OPENER_WON || this == RESPONDER_WON || this == DRAWN;
  }
}
