package gomoku.tools.puzzles;

import gomoku.coach.Puzzle;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Rule;
import gomoku.terminal.ProgressBars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes the file of puzzles that ships with the game. */
@Command(
    name = "puzzles",
    mixinStandardHelpOptions = true,
    description = "Mines proved puzzles from self-play.")
public final class Miner implements Callable<Integer> {
  /** Wins of this many plies and more share the last quota. */
  private static final int LONG = 15;

  private static final Map<Integer, Integer> QUOTAS =
      Map.of(3, 20, 5, 45, 7, 45, 9, 40, 11, 30, 13, 25, LONG, 25);

  @Option(names = "--out", description = "The file to write (default: ${DEFAULT-VALUE}).")
  private Path out = Path.of("puzzles.txt");

  @Option(names = "--seed", description = "The first game's seed (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    List<Puzzle> puzzles = mine();
    puzzles.sort(
        Comparator.comparingInt(Puzzle::winIn)
            .thenComparing(each -> !isUsual(each.game()))
            .thenComparingInt(each -> each.game().moveCount()));
    List<String> lines = new ArrayList<>();
    lines.add("# Made by: bin/gomoku-tools puzzles --seed " + seed);
    lines.add("# id, plies to the five, size, rule, moves");
    for (int index = 0; index < puzzles.size(); index++) {
      lines.add(line(index + 1, puzzles.get(index)));
    }
    Files.write(out, lines);
    return 0;
  }

  private List<Puzzle> mine() {
    Map<Integer, Integer> left = new HashMap<>(QUOTAS);
    int total = QUOTAS.values().stream().mapToInt(Integer::intValue).sum();
    Prospector prospector = new Prospector();
    Set<String> seen = new HashSet<>();
    List<Puzzle> puzzles = new ArrayList<>();
    try (ProgressBar bar = ProgressBars.start("Puzzles", total)) {
      for (long game = seed; puzzles.size() < total; game++) {
        prospector
            .dig(game, winIn -> left.getOrDefault(Math.min(winIn, LONG), 0) > 0)
            .filter(puzzle -> seen.add(Symmetry.key(puzzle.game())))
            .ifPresent(
                puzzle -> {
                  puzzles.add(puzzle);
                  left.merge(Math.min(puzzle.winIn(), LONG), -1, Integer::sum);
                  bar.step();
                });
      }
    }
    return puzzles;
  }

  private static boolean isUsual(Game game) {
    return game.size() == Board.DEFAULT_SIZE && game.rule() == Rule.FREESTYLE;
  }

  private static String line(int id, Puzzle puzzle) {
    Game game = puzzle.game();
    String moves = game.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    return id + " " + puzzle.winIn() + " " + game.size() + " " + game.rule() + " " + moves;
  }
}
