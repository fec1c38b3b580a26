package gomoku.tools.train;

import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Fits the value and the policy, and writes a weights file. */
@Command(name = "train", description = "Fits the engine's weights to self-play games.")
public final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @picocli.CommandLine.Parameters(
      paramLabel = "FILE",
      description = "Games; with none, the weights are untrained.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--out", required = true, description = "The weights file to write.")
  private Path out = Path.of("");

  @Option(names = "--epochs", description = "Passes over the games (${DEFAULT-VALUE}).")
  private int epochs = 6;

  @Option(names = "--channels", description = "A new network's width (${DEFAULT-VALUE}).")
  private int channels = 32;

  @Option(names = "--from", description = "Go on from these weights, and keep their width.")
  private @Nullable Path from;

  @Override
  public Integer call() throws IOException {
    Weights earlier = from == null ? null : Weights.read(from);
    Layout layout = earlier == null ? new Layout(channels) : earlier.layout();
    String arguments = String.join(" ", spec.commandLine().getParseResult().originalArgs());
    new Trainer(files).fit(layout, earlier, epochs, "gomoku-tools " + arguments).write(out);
    return 0;
  }
}
