package gomoku.tools.book;

import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Board;
import gomoku.rules.Decision;
import gomoku.rules.NamedOpening;
import gomoku.rules.Opening;
import gomoku.rules.OpeningRule;
import gomoku.rules.OpeningRules;
import gomoku.rules.Outcome;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.terminal.ProgressBars;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures how well the computer plays an opening rule, by having level 8 play itself. */
@Command(name = "opening-games", description = "Has level 8 play itself under an opening rule.")
public final class OpeningGamesCommand implements Callable<Integer> {
  @Parameters(paramLabel = "OPENING", description = "Its id, such as soosyrv8.")
  private String id = "";

  @Option(names = "--games", description = "How many (${DEFAULT-VALUE}).")
  private int games = 100;

  @Option(names = "--turn", description = "Milliseconds a step (${DEFAULT-VALUE}).")
  private int turnMillis = 100;

  private long longestMillis;

  @Override
  public Integer call() {
    OpeningRule rule =
        OpeningRules.named(id)
            .orElseThrow(() -> new IllegalArgumentException("No opening is called " + id));
    Engine engine = new Engine();
    Engine.warmUp(3000);
    Set<NamedOpening> seen = new HashSet<>();
    double points = 0;
    try (ProgressBar bar = ProgressBars.start("Games", games)) {
      for (int seed = 0; seed < games; seed++) {
        Opening end = play(rule, engine, new Opponent(new Skill.Level(Skill.Level.MAX), seed));
        NamedOpening.of(end.game()).ifPresent(seen::add);
        points +=
            end.game()
                .outcome()
                .map(Outcome::winner)
                .map(side -> end.holder(side) == Role.OPENER ? 1.0 : 0.0)
                .orElse(0.5);
        bar.step();
      }
    }
    System.out.printf(
        Locale.ROOT,
        "The opener scored %.1f%% of %d games, in %d of the 26 openings. The longest step took %d ms.%n",
        100 * points / games,
        games,
        seen.size(),
        longestMillis);
    return 0;
  }

  private Opening play(OpeningRule rule, Engine engine, Opponent player) {
    Opening state = Opening.start(rule, Board.DEFAULT_SIZE, Rule.RENJU);
    while (!state.game().isOver() && !state.game().mustPass()) {
      long start = System.nanoTime();
      Decision decision = player.decide(engine, state, turnMillis, () -> false);
      if (!state.isSettled()) {
        longestMillis = Math.max(longestMillis, (System.nanoTime() - start) / 1_000_000);
      }
      state = state.after(decision);
    }
    return state;
  }
}
