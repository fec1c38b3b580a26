package gomoku.engine.search;

import gomoku.rules.Point;
import java.util.List;

/**
 * What a search has found.
 *
 * @param variations the best moves, best first; never empty
 * @param depth the last iteration finished
 * @param nodes the positions visited
 */
public record Report(List<Variation> variations, int depth, long nodes) {
  /** A first move with the play expected after it, and its {@link Score}. */
  public record Variation(List<Point> moves, int score) {}

  /** Returns the best move. */
  public Point move() {
    return variations.get(0).moves().get(0);
  }

  /** This or another thread's report: a proof before a guess, and else the deeper. */
  Report or(Report other) {
    if (Score.isProved(score())) {
      return Score.isWin(other.score()) && other.score() > score() ? other : this;
    }
    return Score.isWin(other.score()) || other.depth > depth ? other : this;
  }

  /** Returns the best move's score. */
  public int score() {
    return variations.get(0).score();
  }
}
