package gomoku.tools.ladder;

import gomoku.engine.Engine;
import gomoku.terminal.ProgressBars;
import java.io.PrintWriter;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints the table in docs/opponents.md. */
@Command(
    name = "ladder",
    mixinStandardHelpOptions = true,
    description = "Plays each level against the one below, and level 1 against a scripted novice.")
public final class Ladder implements Runnable {
  @Spec private CommandSpec spec;

  @Option(names = "--games", description = "Games a pair (default: ${DEFAULT-VALUE}).")
  private int games = 200;

  @Option(names = "--levels", split = ",", description = "The upper levels (default: all).")
  private List<Integer> levels = List.of(1, 2, 3, 4, 5, 6, 7, 8);

  @Option(names = "--ai-time", description = "Level 8's ms a move (default: ${DEFAULT-VALUE}).")
  private long millis = 100;

  @Option(names = "--seed", description = "The first game's seed (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public void run() {
    if (games < 1 || levels.stream().anyMatch(level -> level < 1 || level > 8)) {
      throw new ParameterException(
          spec.commandLine(), "--games must be at least 1, and --levels from 1 to 8");
    }
    PrintWriter out = spec.commandLine().getOut();
    Engine.warmUp(500);
    out.println("| Level | Against | Won | Drawn | Lost | Score | Mean ms | Slowest ms |");
    out.println("|---|---|---|---|---|---|---|---|");
    for (int level : levels) {
      Rung rung = new Rung(level, millis);
      try (ProgressBar bar = ProgressBars.start("Level " + level, games)) {
        for (int game = 0; game < games; game++) {
          rung.play(seed + game);
          bar.step();
        }
      }
      out.println(rung.row());
    }
  }
}
