package gomoku.engine;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Searches games of any size and rule, one at a time. So far it plays the most central point. */
public final class Engine {
  /** Makes an engine with one thread and a 16 MB table. */
  public Engine() {}

  /** Makes an engine. Its memory is claimed at the first search. */
  public Engine(int tableMegabytes, int threads) {}

  /** Builds the shared tables and runs the search until it is compiled, for about this long. */
  public static void warmUp(long millis) {}

  /** Searches a game that is not over, and in which the side to move need not pass. */
  public Analysis analyze(Game game, Limits limits) {
    return analyze(game, limits, () -> false, progress -> {});
  }

  /** Searches until a limit or {@code stop}, and reports each finished depth. */
  public Analysis analyze(
      Game game, Limits limits, BooleanSupplier stop, Consumer<Analysis> progress) {
    Point best =
        game.board().emptyPoints().stream()
            .filter(point -> game.play(point) instanceof Game)
            .min(Comparator.comparingInt(game.board().centre()::distance))
            .orElseThrow();
    return new Analysis(List.of(new Line(List.of(best), 0, null)), 0, 1, 0);
  }

  /** Forgets earlier searches, so that the next one is repeatable. */
  public void clear() {}
}
