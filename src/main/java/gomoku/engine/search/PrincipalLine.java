package gomoku.engine.search;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.pattern.Threat;
import java.util.ArrayList;
import java.util.List;

/** Reads the expected play out of the table, and fills in the moves that are forced. */
final class PrincipalLine {
  private PrincipalLine() {}

  /** The line that starts with a move. Unless it is a proof, it ends soon after the depth. */
  static List<Integer> after(Search search, int first, int depth) {
    Position position = search.position;
    List<Integer> line = new ArrayList<>();
    for (int cell = first; cell != Cells.NONE; cell = next(search, line.size() > depth + 4)) {
      line.add(cell);
      if (position.threat(cell, position.side()) == Threat.FIVE) {
        break;
      }
      position.play(cell);
    }
    while (position.ply() > 0) {
      position.undo();
    }
    return line;
  }

  private static int next(Search search, boolean onlyProofs) {
    Position position = search.position;
    int verdict = QuickWins.verdict(position);
    if (verdict != Score.UNKNOWN && Score.isWin(verdict)) {
      return QuickWins.winningMove(position);
    }
    int block = position.blocks().first();
    long entry = search.table.probe(position.key());
    if (block != Cells.NONE) {
      int other = position.blocks().second();
      boolean prefersOther = other != Cells.NONE && other == TranspositionTable.move(entry);
      return position.isForbidden(block) ? Cells.NONE : prefersOther ? other : block;
    }
    if (TranspositionTable.move(entry) != Cells.NONE
        && (!onlyProofs || TranspositionTable.isProof(entry))) {
      return TranspositionTable.move(entry);
    }
    // A double three leaves no entry and no defence; blocking one three shows how it ends.
    int them = position.side() ^ 1;
    if (search.candidates.isThreatened() && search.candidates.list(new int[Cells.COUNT], 0) == 0) {
      int cell = position.threats().first(them, Threat.OPEN_FOUR);
      return position.isForbidden(cell) ? Cells.NONE : cell;
    }
    return Cells.NONE;
  }
}
