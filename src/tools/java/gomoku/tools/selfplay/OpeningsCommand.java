package gomoku.tools.selfplay;

import gomoku.engine.eval.Weights;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tuning;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Rule;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints openings for the arena. */
@Command(name = "openings", description = "Prints balanced openings, one a line.")
public final class OpeningsCommand implements Runnable {
  @Option(names = "--count", description = "How many (${DEFAULT-VALUE}).")
  private int count = 100;

  @Option(names = "--size", description = "The board (${DEFAULT-VALUE}).")
  private int size = 15;

  @Option(names = "--rule", description = "The rule (${DEFAULT-VALUE}).")
  private Rule rule = Rule.FREESTYLE;

  @Option(names = "--nodes", description = "The search that judges each (${DEFAULT-VALUE}).")
  private int nodes = 50_000;

  @Option(names = "--seed", description = "One seed gives one list (${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public void run() {
    Searcher searcher = new Searcher(8, 1, Weights.shipped(), Tuning.STANDARD);
    SplittableRandom random = new SplittableRandom(seed);
    for (int made = 0; made < count; made++) {
      Game game = Openings.balanced(searcher, random, size, rule, nodes, 50);
      System.out.println(game.moves().stream().map(Move::toString).collect(Collectors.joining()));
    }
  }
}
