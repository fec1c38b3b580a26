package gomoku.tools.ladder;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.engine.opponent.Intuition;
import gomoku.engine.opponent.Temperament;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** One side of a match. One seed gives one game. */
interface Mover {
  /** Level 8 alone is held by the clock; the others must meet their node limits on any machine. */
  long LEVEL_8_MILLIS = 100;

  Point move(Engine engine, Game game, long seed);

  static Mover of(Skill skill) {
    long millis = skill.equals(new Skill.Level(Skill.Level.MAX)) ? LEVEL_8_MILLIS : 60_000;
    return (engine, game, seed) ->
        new Opponent(skill, seed).move(engine, game, millis, () -> false);
  }

  /**
   * Plays as a rated opponent would past the first few stones, at a grade that has no rating yet.
   */
  static Mover atGrade(double grade) {
    Temperament temperament = Temperament.atGrade(grade);
    return (engine, game, seed) -> {
      List<Point> choices = new Intuition(temperament, game, dice(game, seed)).choices();
      if (choices.size() == 1) {
        return choices.get(0);
      }
      engine.clear();
      Limits limits = Limits.NONE.withNodes(temperament.nodes()).withMoves(Set.copyOf(choices));
      return engine.analyze(game, limits).best().move();
    };
  }

  static SplittableRandom dice(Game game, long seed) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + game.moveCount());
  }
}
