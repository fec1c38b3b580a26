package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The questions that the coach asks of an engine, for as long as it has the loan of one. */
record Analyst(Engine engine, BooleanSupplier stop) {
  /** Each step of a proved win is in the engine's table already, or nearly. */
  private static final Limits REPLAY = Limits.NONE.withNodes(5_000);

  private static final Limits PROVE_AGAIN = Limits.NONE.withNodes(200_000);

  Evaluation evaluate(Game game, Limits limits) {
    if (game.isOver()) {
      Stone winner = game.outcome().orElseThrow().winner();
      return winner == null
          ? new Evaluation(List.of(), 0.5, null)
          : new Evaluation(List.of(), winner == game.toMove() ? 1 : 0, 0);
    }
    return game.mustPass()
        ? new Evaluation(List.of(), 0.5, null)
        : Evaluation.of(engine.analyze(game, limits, stop, found -> {}).best());
  }

  /** The win that the other side would have if it could move twice. */
  Optional<ForcedWin> threat(Game game, Limits limits) {
    return game.isOver() ? Optional.empty() : win(passed(game), limits);
  }

  Optional<ForcedWin> win(Game game, Limits limits) {
    return playOut(game, evaluate(game, limits));
  }

  /** Plays a proved win out to the five, against the longest defence. */
  Optional<ForcedWin> playOut(Game won, Evaluation proof) {
    List<Point> line = new ArrayList<>();
    Game game = won;
    Evaluation now = proof;
    while (!game.isOver()) {
      Point best = now.best();
      if (best == null || (game.toMove() == won.toMove() && !now.isWon())) {
        return Optional.empty();
      }
      line.add(best);
      game = game.play(best).orElseThrow();
      now = evaluate(game, REPLAY);
      // Any good defence will do, but the winner has to have a proof.
      if (game.toMove() == won.toMove() && now.winIn() == null) {
        now = evaluate(game, PROVE_AGAIN);
      }
    }
    return line.size() % 2 == 1 ? Optional.of(new ForcedWin(won, line)) : Optional.empty();
  }

  static Game passed(Game game) {
    return Game.setUp(game.board(), game.rule(), game.toMove().opponent());
  }
}
