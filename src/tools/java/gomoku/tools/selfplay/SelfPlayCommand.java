package gomoku.tools.selfplay;

import gomoku.engine.eval.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fills a file with games. */
@Command(name = "selfplay", description = "Appends self-play games to a file, or resumes doing so.")
public final class SelfPlayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "One game a line.")
  private Path file = Path.of("");

  @Option(names = "--games", description = "How many the file should hold (${DEFAULT-VALUE}).")
  private int games = 10_000;

  @Option(names = "--nodes", description = "The search for each move (${DEFAULT-VALUE}).")
  private int nodes = 3000;

  @Option(names = "--seed", description = "Use a new one for each file (${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(names = "--weights", description = "A weights file, in place of the game's own.")
  private @Nullable Path weights;

  @Option(names = "--jobs", description = "Games at once (${DEFAULT-VALUE}).")
  private int jobs = 1;

  @Override
  public Integer call() throws IOException {
    Weights player = weights == null ? Weights.shipped() : Weights.read(weights);
    new SelfPlayFile(file, seed).fill(games, player, nodes, jobs);
    return 0;
  }
}
