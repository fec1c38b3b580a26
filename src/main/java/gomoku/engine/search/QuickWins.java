package gomoku.engine.search;

import gomoku.engine.board.Position;
import gomoku.engine.board.Threats;
import gomoku.engine.pattern.Threat;

/** Results that follow from the counts of threats alone, with no search. */
final class QuickWins {
  private QuickWins() {}

  /** The proved score of the side to move, or {@link Score#UNKNOWN}. */
  static int verdict(Position position) {
    Threats threats = position.threats();
    int us = position.side();
    int ply = position.ply();
    if (threats.has(us, Threat.FIVE)) {
      return Score.winAt(ply + 1);
    }
    if (threats.has(us ^ 1, Threat.FIVE)) {
      return !position.blocks().exist()
              || (position.hasFouls() && position.isForbidden(position.blocks().first()))
          ? Score.lossAt(ply + 2)
          : Score.UNKNOWN;
    }
    if (threats.has(us, Threat.OPEN_FOUR)) {
      return Score.winAt(ply + 3);
    }
    // Under Renju the open four that x counts on may turn out to be a foul.
    boolean forks = threats.has(us, Threat.FOUR_THREE) || threats.has(us, Threat.DOUBLE_THREE);
    return forks && !threats.hasFour(us ^ 1) && !position.hasFouls()
        ? Score.winAt(ply + 5)
        : Score.UNKNOWN;
  }

  /** The move that starts the win which {@link #verdict} found. */
  static int winningMove(Position position) {
    int threat = Threat.FIVE;
    while (!position.threats().has(position.side(), threat)) {
      threat = threat == Threat.FOUR_THREE ? Threat.DOUBLE_THREE : threat - 1;
    }
    return position.threats().first(position.side(), threat);
  }
}
