package gomoku.tools.train;

import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Weights;
import gomoku.tools.selfplay.PlayedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Fits the value and the policy from scratch, and writes a weights file. */
@Command(name = "train", description = "Fits the engine's weights to self-play games.")
public final class TrainCommand implements Callable<Integer> {
  private static final int BATCH = 1024;
  private static final int POLICY_EPOCHS = 2;

  @Spec private CommandSpec spec;

  @picocli.CommandLine.Parameters(
      paramLabel = "FILE",
      description = "Games; with none, the weights are untrained.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--out", required = true, description = "The weights file to write.")
  private Path out = Path.of("");

  @Option(names = "--epochs", description = "Passes over the values (${DEFAULT-VALUE}).")
  private int epochs = 6;

  @Option(names = "--no-network", description = "Fit the value with the table alone.")
  private boolean tableAlone;

  @Override
  public Integer call() throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    for (Path file : files) {
      Files.readAllLines(file).forEach(line -> games.add(PlayedGame.parse(line)));
    }
    short[] values = new short[Layout.SIZE];
    fit("value", new ValueModel(!tableAlone && !games.isEmpty()), games, epochs).export(values);
    fit("policy", new PolicyModel(), games, POLICY_EPOCHS).export(values);
    String arguments = String.join(" ", spec.commandLine().getParseResult().originalArgs());
    new Weights(values, "gomoku-tools " + arguments).write(out);
    return 0;
  }

  private static Model fit(String name, Model model, List<PlayedGame> games, int epochs) {
    Examples examples = Examples.of(games, model);
    List<Example> training = examples.training();
    Random random = new Random(1);
    for (int epoch = 0; epoch < epochs && !training.isEmpty(); epoch++) {
      Collections.shuffle(training, random);
      double loss = 0;
      for (int index = 0; index < training.size(); index++) {
        loss += model.loss(training.get(index), true);
        if (index % BATCH == BATCH - 1) {
          double progress = (epoch + index / (double) training.size()) / epochs;
          model.step((float) (1 - progress), BATCH, training.size());
        }
      }
      double heldOut =
          examples.heldOut().stream()
              .mapToDouble(each -> model.loss(each, false))
              .average()
              .orElse(0);
      System.out.printf(
          Locale.ROOT,
          "%s, epoch %d: loss %.4f on %,d positions, %.4f on %,d held out%n",
          name,
          epoch + 1,
          loss / training.size(),
          training.size(),
          heldOut,
          examples.heldOut().size());
    }
    return model;
  }
}
