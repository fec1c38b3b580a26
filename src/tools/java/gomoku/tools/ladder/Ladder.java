package gomoku.tools.ladder;

import gomoku.engine.Skill;
import gomoku.engine.opponent.Scale;
import gomoku.rules.Game;
import gomoku.terminal.ProgressBars;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints the tables in docs/opponents.md. */
@Command(
    name = "ladder",
    description = "Plays each rating against the one 200 below, and two novices against level 1.")
public final class Ladder implements Runnable {
  /** What can be checked. */
  enum Part {
    NOVICES,
    RATINGS,
    LEVELS
  }

  @Spec private CommandSpec spec;

  @Option(names = "--games", description = "Games a pair (default: ${DEFAULT-VALUE}).")
  private int games = 200;

  @Option(
      names = "--parts",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private List<Part> parts = List.of(Part.NOVICES, Part.RATINGS);

  @Option(
      names = "--seed",
      description = "Picks the openings and games (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public void run() {
    if (games < 1) {
      throw new ParameterException(spec.commandLine(), "--games must be at least 1");
    }
    List<Game> scattered = Starts.scattered(seed);
    print("| Player | Against | Won | Drawn | Lost | Score | Slowest ms |");
    print("|---|---|---|---|---|---|---|");
    for (Novice novice :
        parts.contains(Part.NOVICES) ? List.of(Novice.values()) : List.<Novice>of()) {
      row(novice + ", centre | level 1", novice, level(1), Starts.CENTRE);
      row(novice + ", scattered | level 1", novice, level(1), scattered);
    }
    for (int lower = Scale.LOWEST;
        parts.contains(Part.RATINGS) && lower < Scale.HIGHEST;
        lower += Scale.STEP) {
      int upper = lower + Scale.STEP;
      row(
          upper + " | " + lower,
          Mover.of(new Skill.Rated(upper)),
          Mover.of(new Skill.Rated(lower)),
          scattered);
    }
    for (int level = 2; parts.contains(Part.LEVELS) && level < Skill.Level.MAX; level++) {
      row(
          "level " + level + " | level " + (level - 1),
          level(level),
          level(level - 1),
          Starts.CENTRE);
    }
  }

  private void row(String names, Mover first, Mover second, List<Game> starts) {
    Series series = new Series(starts, seed);
    try (ProgressBar bar = ProgressBars.start(names, games)) {
      for (int game = 0; game < games; game++) {
        series.play(first, second);
        bar.step();
      }
    }
    print("| " + names + " | " + series.cells() + " |");
  }

  private static Mover level(int number) {
    return Mover.of(new Skill.Level(number));
  }

  private void print(String line) {
    spec.commandLine().getOut().println(line);
  }
}
