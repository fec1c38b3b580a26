package gomoku.tools.selfplay;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import gomoku.engine.eval.Weights;
import gomoku.terminal.ProgressBars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fills a file with games. Each game depends only on the seed and its number, so it can resume. */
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

  @Override
  public Integer call() throws IOException {
    SelfPlay selfPlay =
        new SelfPlay(weights == null ? Weights.shipped() : Weights.read(weights), nodes);
    int done = Files.exists(file) ? Files.readAllLines(file).size() : 0;
    try (ProgressBar bar = ProgressBars.start("Self-play", Math.max(0, games - done))) {
      for (int number = done; number < games; number++) {
        PlayedGame game = selfPlay.play(new SplittableRandom(seed << 32 | number));
        Files.writeString(file, game.format() + "\n", CREATE, APPEND);
        bar.step();
      }
    }
    return 0;
  }
}
