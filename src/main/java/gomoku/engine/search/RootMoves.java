package gomoku.engine.search;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Policy;
import gomoku.engine.pattern.Threat;
import gomoku.rules.Board;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The legal first moves, best first, with what is known of each. */
final class RootMoves {
  /** A first move. Its score is proved only if that result is. */
  static final class Move {
    final int cell;
    final boolean distant;
    final int rank;
    int score = -Score.HOPELESS;

    Move(int cell, boolean distant, int rank) {
      this.cell = cell;
      this.distant = distant;
      this.rank = rank;
    }

    /** Notes a score from a search with this window. A bound on the wrong side proves nothing. */
    void record(int found, int alpha, int beta) {
      boolean unproved = Score.isWin(found) ? found <= alpha : found >= beta;
      int known = unproved ? Math.max(-Score.HOPELESS, Math.min(found, Score.HOPELESS)) : found;
      if (!Score.isProved(score) || Math.abs(known) > Math.abs(score)) {
        score = known;
      }
    }
  }

  private final List<Move> moves = new ArrayList<>();
  private final int bestRank;

  RootMoves(Search search, Board board, Set<Point> wanted) {
    Position position = search.position;
    int[] cells = new int[Cells.COUNT];
    int near = position.stones().listNear(cells, 0);
    int end = position.stones().listFar(cells, near);
    int[] ranks = search.policy.score(cells, 0, end, Policy.SHORTLIST);
    search.traps.favour(cells, 0, end, ranks);
    // Whoever names moves wants a score for each.
    Mirrors mirrors = wanted.isEmpty() ? Mirrors.of(board) : Mirrors.NONE;
    for (int index = 0; index < end; index++) {
      int cell = cells[index];
      if (!position.isForbidden(cell) && mirrors.standsForImages(Cells.point(cell))) {
        boolean distant = index >= near && !wanted.contains(Cells.point(cell));
        moves.add(new Move(cell, distant, ranks[index]));
      }
    }
    if (moves.stream().anyMatch(move -> wanted.contains(Cells.point(move.cell)))) {
      moves.removeIf(move -> !wanted.contains(Cells.point(move.cell)));
    }
    moves.sort(
        Comparator.comparingInt((Move move) -> -urgency(position, move))
            .thenComparingInt(move -> -move.rank));
    bestRank = moves.get(0).rank;
    for (Move move : moves) {
      if (position.threat(move.cell, position.side()) == Threat.FIVE) {
        move.score = Score.winAt(1);
      }
    }
  }

  int size() {
    return moves.size();
  }

  Move get(int index) {
    return moves.get(index);
  }

  int gap(Move move) {
    return Math.max(0, bestRank - move.rank);
  }

  /** A copy of the moves from an index on. */
  List<Move> from(int index) {
    return new ArrayList<>(moves.subList(index, moves.size()));
  }

  int place(Move move) {
    return moves.indexOf(move);
  }

  void promote(Move move, int to) {
    moves.remove(move);
    moves.add(to, move);
  }

  /** Notes a win found outside the main search, if its move is among these. */
  void recordWin(int cell, int score) {
    for (Move move : moves) {
      if (move.cell == cell) {
        move.record(score, 0, Score.INFINITE);
      }
    }
  }

  /** Sorts the leading moves by score, and then puts proved wins first and proved losses last. */
  void sort(int leading) {
    moves.subList(0, leading).sort(Comparator.comparingInt(move -> -move.score));
    moves.sort(Comparator.comparingInt(move -> -standing(move)));
  }

  /** Whether every move is proved to lose. */
  boolean areLost() {
    return moves.stream().allMatch(move -> Score.isLoss(move.score));
  }

  /** Whether all nearby moves but one are proved to lose. */
  boolean leaveOneChoice() {
    return moves.stream().filter(move -> !move.distant && !Score.isLoss(move.score)).count() == 1;
  }

  /** An untried distant move is no better than the longest loss. */
  private static int standing(Move move) {
    boolean untried = move.distant && move.score == -Score.HOPELESS;
    return untried ? -Score.INFINITE : Score.isProved(move.score) ? move.score : 0;
  }

  /** Even in a lost game it makes five if it can, and otherwise blocks. */
  private static int urgency(Position position, Move move) {
    int ours = position.threat(move.cell, position.side());
    int theirs = position.threat(move.cell, position.side() ^ 1);
    if (ours == Threat.FIVE || theirs == Threat.FIVE) {
      return ours == Threat.FIVE ? 4 : 3;
    }
    return theirs == Threat.OPEN_FOUR ? 2 : move.distant ? 0 : 1;
  }
}
