package gomoku.tools.book;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Area;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.NamedOpening;
import gomoku.rules.Point;
import gomoku.rules.StoneSymmetries;
import gomoku.rules.Symmetry;
import gomoku.terminal.ProgressBars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores the best fifths after each of the 26 openings and each fourth stone in the 7x7. */
@Command(
    name = "book",
    description = "Writes the book of Renju fifths, from the engine's own search.")
public final class BookCommand implements Callable<Integer> {
  private static final int FIFTHS = 10;

  /** A fifth this near level can decide a choice, so its position gets the longer search. */
  private static final int NEAR_LEVEL = 150;

  @Parameters(paramLabel = "FILE")
  private Path file = Path.of("");

  @Option(
      names = "--nodes",
      description = "The longer search (${DEFAULT-VALUE}); the first has a tenth.")
  private long nodes = 400_000;

  @Override
  public Integer call() throws IOException {
    Engine engine = new Engine();
    List<Game> positions = positions();
    List<String> lines = new ArrayList<>(List.of("# gomoku-tools book --nodes " + nodes));
    try (ProgressBar bar = ProgressBars.start("Book", positions.size())) {
      for (Game four : positions) {
        List<Line> fifths = fifths(engine, four, nodes / 10);
        if (fifths.stream().anyMatch(fifth -> Math.abs(fifth.score()) <= NEAR_LEVEL)) {
          fifths = fifths(engine, four, nodes);
        }
        String moves = four.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
        lines.add(
            fifths.stream()
                .map(fifth -> fifth.move() + " " + fifth.score())
                .collect(Collectors.joining(" ", moves + ": ", "")));
        bar.step();
      }
    }
    Files.write(file, lines);
    return 0;
  }

  /** Each once, however it is turned and in whichever order o's stones came. */
  private static List<Game> positions() {
    Set<Board> seen = new HashSet<>();
    List<Game> positions = new ArrayList<>();
    for (NamedOpening opening : NamedOpening.ALL) {
      for (Point point : within(opening.game(), 7)) {
        Game four = opening.game().play(point).orElseThrow();
        if (!seen.contains(four.board())) {
          positions.add(four);
          Stream.of(Symmetry.values()).forEach(symmetry -> seen.add(symmetry.apply(four.board())));
        }
      }
    }
    return positions;
  }

  /** Fifths stay in the 9x9, where Taraguchi's rule wants a single one. */
  private static List<Line> fifths(Engine engine, Game four, long limit) {
    List<Point> points = new ArrayList<>(within(four, 9));
    points.sort(Comparator.comparingInt(four.board().centre()::distance));
    Set<Point> distinct = Set.copyOf(new StoneSymmetries(four.board()).distinct(points));
    engine.clear();
    return engine
        .analyze(four, Limits.NONE.withNodes(limit).withMoves(distinct).withLines(FIFTHS))
        .lines();
  }

  private static List<Point> within(Game game, int side) {
    return game.board().emptyPoints().stream()
        .filter(point -> Area.within(side).contains(game.board(), point))
        .toList();
  }
}
