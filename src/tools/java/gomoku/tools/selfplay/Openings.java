package gomoku.tools.selfplay;

import gomoku.engine.search.Request;
import gomoku.engine.search.Searcher;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import java.util.random.RandomGenerator;

/** Scatters a few stones until a search finds the position level. */
public final class Openings {
  private static final int GLANCE_NODES = 300;

  private Openings() {}

  /** Returns an empty board: mostly 15x15 and freestyle, but of every size and rule in time. */
  public static Game anyBoard(RandomGenerator random) {
    Rule rule = rule(random.nextInt(100));
    return Game.start(random.nextDouble() < 0.85 ? 15 : random.nextInt(9, 21), rule);
  }

  /** Returns an opening that a search of so many nodes scores within {@code margin} of zero. */
  public static Game balanced(
      Searcher searcher, RandomGenerator random, int size, Rule rule, int nodes, int margin) {
    while (true) {
      Game game = scatter(random, size, rule);
      if (isLevel(searcher, game, GLANCE_NODES, margin + 60)
          && isLevel(searcher, game, nodes, margin)) {
        return game;
      }
    }
  }

  private static Rule rule(int percentile) {
    if (percentile < 60) {
      return Rule.FREESTYLE;
    }
    if (percentile < 92) {
      return percentile < 72 ? Rule.STANDARD : Rule.RENJU;
    }
    return percentile < 96 ? Rule.CARO : Rule.CARO6;
  }

  private static boolean isLevel(Searcher searcher, Game game, int nodes, int margin) {
    return Math.abs(searcher.search(Request.ofNodes(game, nodes), report -> {}).score()) <= margin;
  }

  private static Game scatter(RandomGenerator random, int size, Rule rule) {
    Game game = Game.start(size, rule);
    int stones = random.nextInt(2, 9);
    double column = random.nextGaussian((size - 1) / 2.0, size / 6.0);
    double row = random.nextGaussian((size - 1) / 2.0, size / 6.0);
    double spread = random.nextDouble(1, 2.8);
    for (int tries = 0; game.moveCount() < stones && tries < 100; tries++) {
      Point point =
          new Point(
              (int) Math.round(random.nextGaussian(column, spread)),
              (int) Math.round(random.nextGaussian(row, spread)));
      game = game.play(point) instanceof Game next ? next : game;
    }
    return game.moveCount() < stones ? scatter(random, size, rule) : game;
  }
}
