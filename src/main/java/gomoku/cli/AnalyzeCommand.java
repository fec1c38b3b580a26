package gomoku.cli;

import gomoku.book.Fifths;
import gomoku.coach.Phrases;
import gomoku.engine.Analysis;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.report.Json;
import gomoku.rules.Game;
import gomoku.ui.words.AnalysisWords;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku analyze}. */
@Command(
    name = "analyze",
    description = "Search a position for the best move, or for a forced win.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku analyze game.sgf --ai-time 10000 --top 3",
      "  gomoku analyze --moves \"h8 i9 j8\" --ai-depth 12 --format json"
    })
final class AnalyzeCommand extends Subcommand implements Runnable {
  private static final String ROW = "%5s %10s %12s %7s  %s%n";

  /** As many as fit in 80 columns. */
  private static final int MOVES_IN_A_ROW = 10;

  @Mixin private PositionOptions position;

  @Option(
      names = "--ai-depth",
      paramLabel = "N",
      converter = Range.Depth.class,
      description = "Stop at this depth: 1 to 30 plies.")
  private int depth = Limits.MAX_DEPTH;

  @Option(
      names = "--ai-time",
      paramLabel = "MS",
      converter = Range.Millis.class,
      description = "Stop after this many milliseconds (default: 3000).")
  private int millis = 3000;

  @Option(
      names = "--top",
      paramLabel = "N",
      converter = Top.class,
      description = "Score the best N moves: 1 to 20 (default: 1).")
  private int top = 1;

  @Option(
      names = "--fifths",
      paramLabel = "N",
      converter = Top.class,
      description =
          "After four stones: the best N fifths that may be offered together, and whether to swap.")
  private int fifths;

  @Mixin private ThreadsOption threads;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      converter = Megabytes.class,
      description = "The table's size: 1 to 8192 megabytes (default: 16, or 128 past 3 seconds).")
  private @Nullable Integer megabytes;

  @Mixin private FormatOption format;

  static final class Megabytes extends Range {
    Megabytes() {
      super(1, 8192);
    }
  }

  static final class Top extends Range {
    Top() {
      super(1, 20);
    }
  }

  @Override
  public void run() {
    Game game = position.record().game().reopen();
    if (game.isOver()) {
      throw new Failure("The game is over, so there is no move to find. Try gomoku review.");
    }
    if (game.mustPass()) {
      throw new Failure("x has only forbidden points left. Add a pass to the moves.");
    }
    if (fifths > 0 && !Fifths.areDue(game)) {
      throw new Failure("Fifths are offered after four stones. Give four moves, or add --move 4.");
    }
    Engine engine = new Engine(tableMegabytes(), threads.count);
    Limits limits = Limits.NONE.withDepth(depth).withMillis(millis).withLines(top);
    limits = fifths > 0 ? Fifths.limits(game, fifths, limits) : limits;
    if (format.isJson()) {
      Analysis analysis = engine.analyze(game, limits);
      out()
          .println(
              fifths > 0
                  ? json(analysis).put("take", Fifths.betterSide(analysis))
                  : json(analysis));
      return;
    }
    out().printf(ROW, "depth", "score", "nodes", "ms", "line");
    Analysis analysis = engine.analyze(game, limits, () -> false, this::printRow);
    out().println();
    for (Line line : analysis.lines()) {
      String rank = line.equals(analysis.best()) ? "Best for " + game.toMove() + ": " : "Then: ";
      out().println(rank + Phrases.point(line.move()) + ", " + verdict(line) + ".");
      out().println("  " + moves(line, Integer.MAX_VALUE));
    }
    if (fifths > 0) {
      out().println(AnalysisWords.swap(analysis));
    }
  }

  private int tableMegabytes() {
    // The old generation, where the table lives, is two thirds of the heap at the least.
    long most = (Runtime.getRuntime().maxMemory() >> 20) * 2 / 3 - 16;
    if (megabytes == null) {
      return (int) Math.min(millis > 3000 ? 128 : 16, most);
    }
    if (megabytes > most) {
      throw new Failure(
          "Java's heap has room for a table of "
              + most
              + " MB. Ask for less, or set GOMOKU_OPTS=-Xmx"
              + (megabytes * 3 / 2 + 100)
              + "m.");
    }
    return megabytes;
  }

  private void printRow(Analysis found) {
    Line best = found.best();
    Integer winIn = best.winIn();
    String score =
        winIn == null
            ? String.format(Locale.ROOT, "%+d", best.score())
            : (winIn > 0 ? "win " : "loss ") + Math.abs(winIn);
    String nodes = String.format(Locale.ROOT, "%,d", found.nodes());
    out().printf(ROW, found.depth(), score, nodes, found.millis(), moves(best, MOVES_IN_A_ROW));
  }

  private static String verdict(Line line) {
    Integer winIn = line.winIn();
    if (winIn == null) {
      return String.format(
          Locale.ROOT, "score %+d, about %.0f%%", line.score(), 100 * line.chance());
    }
    return (winIn > 0 ? "a forced win in " : "a forced loss in ")
        + Math.abs(winIn)
        + (winIn == 1 ? " ply" : " plies");
  }

  private static String moves(Line line, int most) {
    return line.moves().stream().limit(most).map(Phrases::point).collect(Collectors.joining(" "));
  }

  private static Json json(Analysis analysis) {
    Line best = analysis.best();
    return new Json()
        .put("best", best.move())
        .put("score", best.score())
        .put("winIn", best.winIn())
        .put("depth", analysis.depth())
        .put("nodes", analysis.nodes())
        .put("millis", analysis.millis())
        .put("line", best.moves())
        .put("top", analysis.lines().stream().map(AnalyzeCommand::json).toList());
  }

  private static Json json(Line line) {
    return new Json()
        .put("move", line.move())
        .put("score", line.score())
        .put("winIn", line.winIn())
        .put("line", line.moves());
  }
}
