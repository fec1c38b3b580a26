package gomoku.tools.ladder;

import gomoku.engine.Engine;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import java.util.SplittableRandom;

/** A run of games, two from each start with the sides changed, counted for the first player. */
final class Series {
  private final List<Game> starts;
  private final long firstSeed;
  private final Engine engine = new Engine(1, 1);
  private int wins;
  private int draws;
  private int games;
  private long slowestNanos;

  Series(List<Game> starts, long seed) {
    this.starts = starts;
    this.firstSeed = new SplittableRandom(seed).nextLong();
  }

  /** Plays the next game, and returns the first player's score in it. */
  double play(Mover first, Mover second) {
    Stone side = games % 2 == 0 ? Stone.X : Stone.O;
    Game game = starts.get(games / 2 % starts.size());
    long seed = firstSeed + games++;
    while (!game.isOver()) {
      long began = System.nanoTime();
      boolean isFirst = game.toMove() == side;
      Point point = isFirst ? first.move(engine, game, seed) : second.move(engine, game, ~seed);
      slowestNanos = Math.max(slowestNanos, isFirst ? System.nanoTime() - began : 0);
      game = game.play(point).orElseThrow();
    }
    Stone winner = game.outcome().orElseThrow().winner();
    wins += winner == side ? 1 : 0;
    draws += winner == null ? 1 : 0;
    return winner == null ? 0.5 : winner == side ? 1 : 0;
  }

  /** Plays so many games, and returns the first player's share of all the points so far. */
  double play(Mover first, Mover second, int count) {
    for (int game = 0; game < count; game++) {
      play(first, second);
    }
    return score();
  }

  /** The result as cells of a Markdown table: won, drawn, lost, score and the slowest move's ms. */
  String cells() {
    return "%d | %d | %d | %.1f%% | %.0f"
        .formatted(wins, draws, games - wins - draws, 100 * score(), slowestNanos / 1e6);
  }

  private double score() {
    return (wins + draws / 2.0) / games;
  }
}
