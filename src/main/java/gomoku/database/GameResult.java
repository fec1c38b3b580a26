package gomoku.database;

import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Stone;

/** How a game ended. The order is stored. */
public enum GameResult {
  UNKNOWN,
  X_WINS,
  O_WINS,
  DRAW;

  static GameResult of(Game game) {
    Outcome outcome = game.outcome().orElse(null);
    if (outcome == null) {
      return UNKNOWN;
    }
    return outcome.winner() == null ? DRAW : outcome.winner() == Stone.X ? X_WINS : O_WINS;
  }

  boolean fits(GameResult other) {
    return this == other || this == UNKNOWN || other == UNKNOWN;
  }
}
