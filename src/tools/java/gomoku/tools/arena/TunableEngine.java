package gomoku.tools.arena;

import gomoku.arena.Contestant;
import gomoku.arena.EngineMatch;
import gomoku.engine.Limits;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import gomoku.engine.search.Request;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tunable;
import gomoku.engine.search.Tuning;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** This engine in the arena's own process, where its weights and tunables can be changed. */
public final class TunableEngine implements Contestant {
  private final Searcher searcher;
  private final long nodes;
  private final long millis;

  TunableEngine(Weights weights, Tuning tuning, long nodes, long millis) {
    searcher = new Searcher(tableMegabytes(nodes), 1, weights, tuning);
    Kernels.awaitFastest();
    this.nodes = nodes;
    this.millis = millis;
  }

  /** As large as the game's own, but for short searches, where clearing it would take too long. */
  private static int tableMegabytes(long nodes) {
    return nodes < 50_000 ? 2 : 16;
  }

  /** Takes {@code weights}, {@code max_node} in place of the clock, and any tunable by name. */
  static TunableEngine of(Map<String, String> settings, int turnMillis) throws IOException {
    Weights weights = Weights.shipped();
    Tuning tuning = Tuning.STANDARD;
    long nodes = Long.MAX_VALUE;
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      switch (setting.getKey()) {
        case "weights" -> weights = Weights.read(Path.of(setting.getValue()));
        case "max_node" -> nodes = Long.parseLong(setting.getValue());
        default -> {
          Tunable tunable = Tunable.valueOf(setting.getKey().toUpperCase(Locale.ROOT));
          tuning = tuning.with(tunable, Integer.parseInt(setting.getValue()));
        }
      }
    }
    return new TunableEngine(
        weights, tuning, nodes, nodes == Long.MAX_VALUE ? turnMillis : Integer.MAX_VALUE);
  }

  /** A match of two sets of weights at fixed nodes, which ends once a gain or none is shown. */
  public static EngineMatch match(Weights first, Weights second, long nodes, double hopedElo) {
    return new EngineMatch(
        () -> new TunableEngine(first, Tuning.STANDARD, nodes, Integer.MAX_VALUE),
        () -> new TunableEngine(second, Tuning.STANDARD, nodes, Integer.MAX_VALUE),
        Long.MAX_VALUE,
        hopedElo,
        (played, side, names) -> {});
  }

  @Override
  public String name() {
    return "Gomoku";
  }

  @Override
  public void start(Game opening) {
    searcher.clear();
  }

  @Override
  public Reply move(Game game) {
    long start = System.nanoTime();
    Request request =
        new Request(
            game,
            Limits.MAX_DEPTH,
            nodes,
            Integer.MAX_VALUE,
            1,
            Set.of(),
            () -> System.nanoTime() - start > millis * 1_000_000);
    Point point = searcher.search(request, report -> {}).move();
    return new Reply(point, (System.nanoTime() - start) / 1e6);
  }

  @Override
  public void close() {}
}
