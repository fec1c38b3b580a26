package gomoku.engine;

import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import gomoku.engine.search.Report;
import gomoku.engine.search.Request;
import gomoku.engine.search.Score;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tuning;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches games of any size and rule. It remembers its earlier searches, which speeds up the next
 * move of the same game. An engine serves one caller at a time.
 */
public final class Engine {
  private final int tableMegabytes;
  private final int threads;
  private @Nullable Searcher searcher;

  /** Makes an engine with one thread and a 16 MB table. */
  public Engine() {
    this(16, 1);
  }

  /** Makes an engine. Its memory is claimed at the first search: the table, and 1 MB a thread. */
  public Engine(int tableMegabytes, int threads) {
    this.tableMegabytes = tableMegabytes;
    this.threads = Math.max(1, threads);
  }

  /** Builds the shared tables and runs the search, so that it is compiled, for about this long. */
  public static void warmUp(long millis) {
    warmUp(millis, Rule.FREESTYLE);
  }

  /** Warms up for one rule: compiled code that meets a new rule has to be compiled again. */
  public static void warmUp(long millis, Rule rule) {
    long start = System.nanoTime();
    Engine engine = new Engine(1, 1);
    Game game = Game.start(15, rule);
    do {
      Limits limits = Limits.NONE.withNodes(6000).withMillis(millis - millisSince(start));
      game = game.play(engine.analyze(game, limits).best().move()).orElseThrow();
      if (game.isOver() || game.mustPass()) {
        game = Game.start(game.size() == 20 ? 7 : game.size() + 1, rule);
      }
    } while (millisSince(start) < millis);
  }

  /** Names the evaluator, for people. It may wait some seconds to learn which kernel is faster. */
  public static String evaluator() {
    return Weights.shipped().hasNetwork()
        ? "network, " + Kernels.fastest().name() + " kernel"
        : "pattern table";
  }

  /** Searches until a limit; see {@link #analyze(Game, Limits, BooleanSupplier, Consumer)}. */
  public Analysis analyze(Game game, Limits limits) {
    return analyze(game, limits, () -> false, progress -> {});
  }

  /**
   * Searches until a limit, a proof or {@code stop}, and reports each finished depth. Both
   * callbacks run on the caller's thread. One ply is always searched, so there is always a move.
   *
   * @throws IllegalArgumentException if the game is over, or the side to move has to pass
   */
  public Analysis analyze(
      Game game, Limits limits, BooleanSupplier stop, Consumer<Analysis> progress) {
    if (game.isOver() || game.mustPass()) {
      throw new IllegalArgumentException("There is no move to make in " + game);
    }
    long start = System.nanoTime();
    if (searcher == null) {
      searcher = new Searcher(tableMegabytes, threads, Weights.shipped(), Tuning.STANDARD);
    }
    Request request =
        new Request(
            game,
            limits.depth(),
            limits.nodes(),
            limits.target().orElse(Request.ANALYSIS),
            limits.lines(),
            limits.moves(),
            () -> millisSince(start) >= limits.millis() || stop.getAsBoolean());
    return analysis(
        searcher.search(request, report -> progress.accept(analysis(report, start))), start);
  }

  /** Forgets earlier searches, so that the next one is repeatable. */
  public void clear() {
    if (searcher != null) {
      searcher.clear();
    }
  }

  private static Analysis analysis(Report report, long start) {
    List<Line> lines = report.variations().stream().map(Engine::line).toList();
    return new Analysis(lines, report.depth(), report.nodes(), millisSince(start));
  }

  private static Line line(Report.Variation variation) {
    int score = variation.score();
    return new Line(variation.moves(), score, Score.isProved(score) ? Score.winIn(score) : null);
  }

  private static long millisSince(long start) {
    return (System.nanoTime() - start) / 1_000_000;
  }
}
