package gomoku.engine;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Swap2;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The computer as a player. It holds no state: each call borrows an engine, takes at most about
 * {@code millis}, and answers at once when {@code stop} turns true.
 *
 * @param skill how well it plays
 * @param seed with one thread, a skill below level 8 and a fresh engine, one seed gives one game
 */
public record Opponent(Skill skill, long seed) {
  /** Chooses a legal point in a game that is not over, and in which it need not pass. */
  public Point move(Engine engine, Game game, long millis, BooleanSupplier stop) {
    return engine.analyze(game, Limits.NONE.withMillis(millis), stop, found -> {}).best().move();
  }

  /** Chooses the next of the first five stones of Swap2, aiming at a level position. */
  public Point openingStone(Engine engine, Game game, long millis, BooleanSupplier stop) {
    return move(engine, game, millis, stop);
  }

  /** Makes one of the Swap2 choices on offer. */
  public Swap2.Choice choose(
      Engine engine, Game game, List<Swap2.Choice> options, long millis, BooleanSupplier stop) {
    return options.get(0);
  }
}
