package gomoku.engine.search;

import gomoku.engine.eval.Evaluator;

/** The scale of scores: values near zero, then hopeless positions, then proved wins and losses. */
public final class Score {
  /** Every nearby move loses by force, but the distant ones have not been tried. */
  static final int HOPELESS = Evaluator.LIMIT + 1;

  static final int INFINITE = 31_000;
  static final int UNKNOWN = 32_000;
  private static final int WIN = 30_000;
  private static final int PROVED = 20_000;

  private Score() {}

  /** Returns whether a score is a proved win or loss. */
  public static boolean isProved(int score) {
    return Math.abs(score) > PROVED;
  }

  /** Returns the plies from the root to the five of a proved score; negative for a loss. */
  public static int winIn(int score) {
    return score > 0 ? WIN - score : -WIN - score;
  }

  /** The score for making five with the move that reaches this ply. */
  static int winAt(int ply) {
    return WIN - ply;
  }

  static int lossAt(int ply) {
    return ply - WIN;
  }

  static boolean isWin(int score) {
    return score > PROVED;
  }

  static boolean isLoss(int score) {
    return score < -PROVED;
  }

  /** Brings a proved five nearer by so many plies: the table counts from the node, not the root. */
  static int nearer(int score, int plies) {
    return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
  }
}
