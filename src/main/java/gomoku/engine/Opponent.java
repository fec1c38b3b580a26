package gomoku.engine;

import gomoku.engine.opponent.Intuition;
import gomoku.engine.opponent.Temperament;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Swap2;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * The computer as a player. It holds no state: each call borrows an engine, takes at most about
 * {@code millis}, and answers at once when {@code stop} turns true.
 *
 * @param skill how well it plays
 * @param seed with one thread and a skill other than level 8, one seed gives one game
 */
public record Opponent(Skill skill, long seed) {
  /** Chooses a legal point in a game that is not over, and in which it need not pass. */
  public Point move(Engine engine, Game game, long millis, BooleanSupplier stop) {
    Opening opening = opening(engine, game, millis, stop);
    if (opening.stones() == 0) {
      return opening.firstStone();
    }
    Limits limits = Limits.NONE.withMillis(millis);
    if (skill instanceof Skill.Level level && level.number() < Skill.Level.MAX) {
      Temperament temperament = Temperament.of(level.number());
      List<Point> choices = new Intuition(temperament, game, dice(game)).choices();
      if (choices.size() == 1) {
        return choices.get(0);
      }
      limits = limits.withNodes(temperament.nodes()).withMoves(Set.copyOf(choices));
      engine.clear();
    } else if (skill instanceof Skill.Depth depth) {
      limits = limits.withDepth(depth.plies());
      engine.clear();
    } else {
      limits = limits.withTarget(millis / 2);
    }
    return opening.isEarly()
        ? opening.variedMove(limits)
        : engine.analyze(game, limits, stop, found -> {}).best().move();
  }

  /** Chooses the next of the first five stones of Swap2, aiming at a level position. */
  public Point openingStone(Engine engine, Game game, long millis, BooleanSupplier stop) {
    engine.clear();
    return opening(engine, game, millis, stop).balancedStone();
  }

  /** Makes one of the Swap2 choices on offer. */
  public Swap2.Choice choose(
      Engine engine, Game game, List<Swap2.Choice> options, long millis, BooleanSupplier stop) {
    engine.clear();
    return opening(engine, game, millis, stop).choice(options);
  }

  private Opening opening(Engine engine, Game game, long millis, BooleanSupplier stop) {
    return new Opening(engine, game, millis, stop, dice(game));
  }

  /** Fresh dice for each move, so that undo and a resumed game replay alike. */
  private SplittableRandom dice(Game game) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + game.moveCount());
  }
}
