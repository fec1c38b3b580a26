package gomoku.coach;

import gomoku.engine.Line;
import gomoku.rules.Point;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a position stands for the side to move.
 *
 * @param line the best move and the play expected after it; empty when there is no move to advise
 * @param chance from 0 for a loss to 1 for a win
 * @param winIn plies to the five: positive or 0 if won, negative or 0 if lost, null if unproved
 */
record Evaluation(List<Point> line, double chance, @Nullable Integer winIn) {
  /** Keeps an unproved evaluation apart from the 0 and 1 of a proof. */
  static final double DOUBT = 0.01;

  /** Below this chance, a longer search often proves the loss. */
  static final double HOPELESS = 0.05;

  /** The chance that a move must keep to count as saving a game: clearly more than hopeless. */
  static final double HOLDS = 2 * HOPELESS;

  static Evaluation of(Line line) {
    Integer winIn = line.winIn();
    return winIn == null
        ? new Evaluation(line.moves(), Math.max(DOUBT, Math.min(1 - DOUBT, line.chance())), null)
        : new Evaluation(line.moves(), winIn > 0 ? 1 : 0, winIn);
  }

  /** The same, for a position in which a long search has found no loss. */
  Evaluation withHope() {
    return new Evaluation(line, Math.max(chance, HOPELESS), winIn);
  }

  /** The same result, as the side that moved here by this point sees it. A pass has no point. */
  Evaluation before(@Nullable Point move) {
    List<Point> longer =
        move == null ? List.of() : Stream.concat(Stream.of(move), line.stream()).toList();
    if (winIn == null) {
      return new Evaluation(longer, 1 - chance, null);
    }
    return new Evaluation(longer, 1 - chance, isLost() ? plies() + 1 : -plies() - 1);
  }

  @Nullable Point best() {
    return line.isEmpty() ? null : line.get(0);
  }

  boolean isWon() {
    return winIn != null && chance == 1;
  }

  boolean isLost() {
    return winIn != null && chance == 0;
  }

  boolean isHopeless() {
    return chance < HOPELESS;
  }

  /** The length of the proof, or 0 if there is none. */
  int plies() {
    return winIn == null ? 0 : Math.abs(winIn);
  }
}
