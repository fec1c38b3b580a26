package gomoku.tools.database;

import gomoku.engine.Engine;
import gomoku.match.LocalEngines;
import gomoku.match.Ticker;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Rule;
import gomoku.store.Store;
import gomoku.terminal.Capabilities;
import gomoku.terminal.Colours;
import gomoku.terminal.Console;
import gomoku.terminal.Size;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.control.StudyController;
import gomoku.ui.screen.Screens;
import gomoku.ui.screen.kit.Window;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Times the study board from a key to its frame, in a large tree, with the engine running. */
@Command(name = "study", description = "Time the study board's redraw in a large tree.")
public final class StudyBench implements Callable<Integer> {
  private static final int STEPS = 600;
  private static final long PAUSE_MILLIS = 30;

  /** On, back, to another variation, and into the second branch. */
  private static final List<String> KEYS = List.of(">", ">", ">", ">", "<", "<", "<", "\t", "2");

  @Parameters(index = "0", paramLabel = "FILE", description = "The tree. It is not changed.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "The data folder, with any database.")
  private Path home = Path.of("");

  @Override
  public Integer call() throws RecordException, InterruptedException {
    run(new RecordReader().withRule(Rule.RENJU).read(file).record(), home, KEYS);
    return 0;
  }

  /** Presses keys at random, from the start of a tree. */
  static void run(GameRecord tree, Path home, List<String> keys) throws InterruptedException {
    try (LocalEngines engines = new LocalEngines(Engine::new)) {
      Player player = Player.local(Store.at(home), engines, Ticker.system(1), Flags.NONE);
      Console console =
          new Console(
              OutputStream.nullOutputStream(),
              new Size(80, 24),
              new Capabilities(Colours.FULL, true));
      Window window =
          new Screens(console, player)
              .open(front -> StudyController.open(front, player.studies().fresh(tree, List.of())));
      console.receive("t\033[H".getBytes(StandardCharsets.US_ASCII));
      console.step(window);
      System.out.println("A tree of " + tree.tree().moveCount() + " moves");
      time(console, window, keys);
    }
  }

  private static void time(Console console, Window window, List<String> keys)
      throws InterruptedException {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    SplittableRandom random = new SplittableRandom(1);
    double[] wall = new double[STEPS];
    double[] cpu = new double[STEPS];
    for (int step = 0; step < STEPS; step++) {
      Thread.sleep(PAUSE_MILLIS);
      console.step(window);
      long cpuBefore = threads.getCurrentThreadCpuTime();
      long start = System.nanoTime();
      console.receive(keys.get(random.nextInt(keys.size())).getBytes(StandardCharsets.US_ASCII));
      console.step(window);
      wall[step] = (System.nanoTime() - start) / 1e6;
      cpu[step] = (threads.getCurrentThreadCpuTime() - cpuBefore) / 1e6;
    }
    print("Wall time", wall);
    print("Processor time", cpu);
  }

  private static void print(String what, double[] millis) {
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "%s from key to frame: median %.1f ms, p95 %.1f ms, slowest %.1f ms%n",
        what,
        millis[STEPS / 2],
        millis[STEPS * 95 / 100],
        millis[STEPS - 1]);
  }
}
