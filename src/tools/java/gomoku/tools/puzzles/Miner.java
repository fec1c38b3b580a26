package gomoku.tools.puzzles;

import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleFile;
import gomoku.coach.PuzzleTheme;
import gomoku.engine.search.Score;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import gomoku.terminal.ProgressBars;
import gomoku.tools.selfplay.PlayedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds puzzles to the end of a file, and so never changes an id that players have met. */
@Command(name = "puzzles", description = "Adds proved puzzles from self-play games to a file.")
public final class Miner implements Callable<Integer> {
  /** Past this a board is too crowded to be fun to read. */
  private static final int MOST_STONES = 50;

  private static final int FEWEST_STONES = 8;

  /** How many the file should have of each sort, by the plies of the win or of the threat. */
  private static final Map<Sort, Map<Integer, Integer>> QUOTAS =
      Map.of(
          Sort.WIN, Map.of(5, 370, 7, 310, 9, 230, 11, 170, 13, 85, 15, 44),
          Sort.QUIET, Map.of(7, 12, 9, 30, 11, 10),
          Sort.TRAP, Map.of(5, 110, 7, 85, 9, 40, 11, 30),
          Sort.DEFENCE, Map.of(3, 325, 5, 140, 7, 35));

  private enum Sort {
    WIN,
    QUIET,
    TRAP,
    DEFENCE
  }

  private record Quota(Sort sort, int plies) {
    static Quota of(Puzzle puzzle) {
      boolean quiet = puzzle.themes().contains(PuzzleTheme.QUIET_MOVE);
      Sort win = puzzle.start().rule() == Rule.RENJU ? Sort.TRAP : quiet ? Sort.QUIET : Sort.WIN;
      return new Quota(puzzle.kind() == Puzzle.Kind.WIN ? win : Sort.DEFENCE, puzzle.line().size());
    }
  }

  /** A position, with what the self-play search made of it. */
  private record Position(Game game, PlayedGame.Turn turn) {}

  @Parameters(arity = "1..*", paramLabel = "GAMES", description = "Files that selfplay wrote.")
  private List<Path> files = List.of();

  @Option(names = "--out", description = "The file to add to (default: ${DEFAULT-VALUE}).")
  private Path out = Path.of("puzzles.txt");

  @Option(names = "--seed", description = "Orders the games (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  private final PuzzleFinder finder = new PuzzleFinder();
  private final Map<Quota, Integer> left = new HashMap<>();
  private final Set<String> seen = new HashSet<>();

  @Override
  public Integer call() throws IOException {
    if (!Files.exists(out)) {
      Files.write(out, List.of(PuzzleFile.HEADER));
    }
    List<Puzzle> known = PuzzleFile.parse(Files.readString(out));
    known.forEach(puzzle -> seen.add(StonePattern.key(puzzle.game())));
    int id = known.stream().mapToInt(Puzzle::id).max().orElse(0);
    QUOTAS.forEach((sort, counts) -> counts.forEach((n, c) -> left.put(new Quota(sort, n), c)));
    known.forEach(puzzle -> left.merge(Quota.of(puzzle), -1, Integer::sum));
    List<String> games = new ArrayList<>();
    for (Path file : files) {
      games.addAll(Files.readAllLines(file));
    }
    Random random = new Random(seed);
    Collections.shuffle(games, random);
    try (ProgressBar bar = ProgressBars.start("Games", games.size())) {
      for (String game : games) {
        Optional<Puzzle> found = mine(PlayedGame.parse(game), random);
        if (found.isPresent()) {
          id = id + 1 == Puzzle.FIRST_OWN ? Puzzle.LAST_OWN + 1 : id + 1;
          String line = PuzzleFile.format(found.orElseThrow().withId(id));
          Files.write(out, List.of(line), StandardOpenOption.APPEND);
        }
        bar.step();
      }
    }
    return 0;
  }

  /** One a game at most, since its positions share their ideas. */
  private Optional<Puzzle> mine(PlayedGame played, Random random) {
    Game game = played.opening();
    if (game.rule().isCaro() || game.size() != 15) {
      return Optional.empty();
    }
    List<Position> positions = new ArrayList<>();
    for (PlayedGame.Turn turn : played.turns()) {
      if (game.moveCount() > MOST_STONES) {
        break;
      }
      if (game.moveCount() >= FEWEST_STONES) {
        positions.add(new Position(game, turn));
      }
      game = game.play(turn.played()).orElseThrow();
    }
    Collections.shuffle(positions, random);
    for (Position position : positions) {
      Optional<Puzzle> found = examine(position.game(), position.turn(), random);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Puzzle> examine(Game game, PlayedGame.Turn turn, Random random) {
    boolean renju = game.rule() == Rule.RENJU;
    if (!Score.isProved(turn.score())) {
      // Level positions are many, so a few of each game are enough.
      if (renju
          || turn.score() < -250
          || turn.score() > 100
          || random.nextInt(3) > 0
          || !wants(Sort.DEFENCE)) {
        return Optional.empty();
      }
      int threat = PuzzleFinder.threat(game, 7);
      return take(Sort.DEFENCE, threat, () -> finder.defence(game, threat));
    }
    int plies = Score.winIn(turn.score());
    if (renju) {
      return game.toMove() == Stone.O
          ? take(Sort.TRAP, plies, () -> finder.trap(game, plies))
          : Optional.empty();
    }
    return ShapeReader.of(game).made(turn.best(), game.toMove()).atLeast(Shape.OPEN_THREE)
        ? take(Sort.WIN, plies, () -> finder.win(game, plies))
        : take(Sort.QUIET, plies, () -> finder.quietWin(game, turn.best(), plies));
  }

  private boolean wants(Sort sort) {
    return left.entrySet().stream()
        .anyMatch(quota -> quota.getKey().sort() == sort && quota.getValue() > 0);
  }

  private Optional<Puzzle> take(Sort sort, int plies, Supplier<Optional<Puzzle>> find) {
    Quota quota = new Quota(sort, plies);
    if (left.getOrDefault(quota, 0) <= 0) {
      return Optional.empty();
    }
    Optional<Puzzle> found = find.get().filter(puzzle -> seen.add(StonePattern.key(puzzle.game())));
    found.ifPresent(puzzle -> left.merge(quota, -1, Integer::sum));
    return found;
  }
}
