package gomoku.tools.ladder;

import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.Random;

/**
 * A match between a level and the one below it, played as a user meets them: from an empty 15x15
 * freestyle board, taking turns to start. Below level 1 stands the {@link Novice}.
 */
final class Rung {
  private final int level;
  private final long millis;
  private final Engine engine = new Engine(4, 1);
  private int wins;
  private int draws;
  private int games;
  private long moves;
  private long thinkingNanos;
  private long slowestNanos;

  Rung(int level, long millis) {
    this.level = level;
    this.millis = millis;
  }

  void play(long seed) {
    Stone upper = games % 2 == 0 ? Stone.X : Stone.O;
    Random novice = new Random(seed);
    Game game = Game.start(Board.DEFAULT_SIZE, Rule.FREESTYLE);
    while (!game.isOver()) {
      Point point;
      if (game.toMove() == upper) {
        point = timedMove(game, seed);
      } else {
        point = level == 1 ? Novice.move(game, novice) : move(level - 1, game, ~seed);
      }
      game = game.play(point).orElseThrow();
    }
    Stone winner = game.outcome().orElseThrow().winner();
    wins += winner == upper ? 1 : 0;
    draws += winner == null ? 1 : 0;
    games++;
  }

  private Point timedMove(Game game, long seed) {
    long start = System.nanoTime();
    Point point = move(level, game, seed);
    long taken = System.nanoTime() - start;
    moves++;
    thinkingNanos += taken;
    slowestNanos = Math.max(slowestNanos, taken);
    return point;
  }

  private Point move(int mover, Game game, long seed) {
    // Only level 8 is held by the clock; the others must meet their node limits on any machine.
    long time = mover == Skill.Level.MAX ? millis : 60_000;
    return new Opponent(new Skill.Level(mover), seed).move(engine, game, time, () -> false);
  }

  /** Returns the upper level's share of the points, a draw being half a win. */
  double score() {
    return (wins + draws / 2.0) / games;
  }

  /** Returns the result as a row of a Markdown table. */
  String row() {
    return "| %d | %s | %d | %d | %d | %.1f%% | %.1f | %.0f |"
        .formatted(
            level,
            level == 1 ? "novice" : level - 1,
            wins,
            draws,
            games - wins - draws,
            100 * score(),
            thinkingNanos / 1e6 / moves,
            slowestNanos / 1e6);
  }
}
