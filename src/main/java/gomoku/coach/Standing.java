package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How a position stands for the side to move.
 *
 * @param best null when there is no point to play
 * @param chance from 0 for a loss to 1 for a win
 * @param winIn plies to the five: positive or 0 if won, negative or 0 if lost, null if unproved
 */
record Standing(@Nullable Point best, double chance, @Nullable Integer winIn) {
  /** Keeps an unproved standing apart from the 0 and 1 of a proof. */
  private static final double DOUBT = 0.01;

  static Standing of(Engine engine, Game game, Limits limits, BooleanSupplier stop) {
    if (game.isOver()) {
      Stone winner = game.outcome().orElseThrow().winner();
      return winner == null
          ? new Standing(null, 0.5, null)
          : new Standing(null, winner == game.toMove() ? 1 : 0, 0);
    }
    if (game.mustPass()) {
      return new Standing(null, 0.5, null);
    }
    Line line = engine.analyze(game, limits, stop, found -> {}).best();
    Integer winIn = line.winIn();
    return winIn == null
        ? new Standing(line.move(), Math.max(DOUBT, Math.min(1 - DOUBT, line.chance())), null)
        : new Standing(line.move(), winIn > 0 ? 1 : 0, winIn);
  }

  boolean isWon() {
    return winIn != null && chance == 1;
  }

  boolean isLost() {
    return winIn != null && chance == 0;
  }

  /** Returns the length of the proof, or 0 if there is none. */
  int plies() {
    return winIn == null ? 0 : Math.abs(winIn);
  }
}
