package gomoku.tools.arena;

import gomoku.arena.Referee;
import gomoku.cli.OpeningListOptions;
import gomoku.engine.eval.Weights;
import gomoku.engine.search.Tunable;
import gomoku.engine.search.Tuning;
import gomoku.record.RecordException;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.terminal.ProgressBars;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Simultaneous perturbation: two engines, with every tunable nudged in opposite directions, play an
 * opening from both sides, and all the values move towards the winner's.
 */
@Command(name = "tune", description = "Tunes the search by self-play, and prints an arena engine.")
public final class TuneCommand implements Callable<Integer> {
  private static final Tunable[] TUNABLES = Tunable.values();

  @Mixin private OpeningListOptions book;

  @Option(names = "--games", description = "How many (${DEFAULT-VALUE}).")
  private int games = 4000;

  @Option(names = "--nodes", description = "The search for each move (${DEFAULT-VALUE}).")
  private int nodes = 10_000;

  @Option(names = "--rate", description = "Steps moved for a won pair (${DEFAULT-VALUE}).")
  private double rate = 0.08;

  @Option(names = "--seed", description = "One seed gives one run (${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public Integer call() throws IOException, RecordException {
    List<Game> openings = book.read(games);
    SplittableRandom random = new SplittableRandom(seed);
    double[] values = Arrays.stream(TUNABLES).mapToDouble(Tunable::standard).toArray();
    try (ProgressBar bar = ProgressBars.start("Tuning", games)) {
      for (int played = 2; played <= games; played += 2) {
        int[] nudges =
            Arrays.stream(TUNABLES)
                .mapToInt(each -> random.nextBoolean() ? each.step() : -each.step())
                .toArray();
        Game opening = openings.get(random.nextInt(openings.size()));
        TunableEngine up = engine(values, nudges, 1);
        TunableEngine down = engine(values, nudges, -1);
        double lead =
            Referee.play(opening, up, down, Long.MAX_VALUE).points(Stone.X)
                - Referee.play(opening, down, up, Long.MAX_VALUE).points(Stone.X);
        double stride = rate * lead * (1 - 0.7 * played / games);
        Arrays.setAll(values, index -> values[index] + stride * nudges[index]);
        bar.stepBy(2);
        if (played % 500 == 0 || played + 2 > games) {
          System.out.println(describe(values));
        }
      }
    }
    return 0;
  }

  private TunableEngine engine(double[] values, int[] nudges, int sign) {
    Tuning tuning = Tuning.STANDARD;
    for (Tunable tunable : TUNABLES) {
      tuning =
          tuning.with(
              tunable,
              (int) Math.round(values[tunable.ordinal()]) + sign * nudges[tunable.ordinal()]);
    }
    return new TunableEngine(Weights.shipped(), tuning, nodes, Integer.MAX_VALUE);
  }

  private static String describe(double[] values) {
    StringJoiner engine = new StringJoiner(",").add("own");
    for (Tunable tunable : TUNABLES) {
      engine.add(
          tunable.name().toLowerCase(Locale.ROOT) + "=" + Math.round(values[tunable.ordinal()]));
    }
    return engine.toString();
  }
}
