package gomoku.tools.database;

import gomoku.database.GameDatabase;
import gomoku.database.GameFilter;
import gomoku.database.Import;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.RecordReader;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.store.StoreException;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times an import into a new database, and then lookups of positions from those games. */
@Command(name = "database", description = "Time the game database: an import, then lookups.")
public final class DatabaseBench implements Callable<Integer> {
  private static final int LOOKUPS = 2000;
  private static final int OPENING_MOVES = 6;

  @Parameters(
      paramLabel = "FOLDER",
      description = "Holds the games, which are kept for the next run, and the database.")
  private Path folder = Path.of("");

  @Option(names = "--games", description = "How many games (default: 200000).")
  private int games = 200_000;

  @Override
  public Integer call() throws IOException, StoreException {
    Path file = Files.createDirectories(folder).resolve(games + ".sgf");
    if (!Files.exists(file)) {
      write(file);
    }
    Path home = Files.createTempDirectory(folder, "home");
    Duration cpuBefore = cpu();
    long start = System.nanoTime();
    Import.Counts counts;
    try (GameDatabase database = GameDatabase.open(home)) {
      counts =
          new Import(database, new RecordReader(), System.err::println)
              .run(List.of(file), done -> {});
    }
    System.out.printf(
        Locale.ROOT,
        "%s from %d MB in %.1f s, %.1f s of processor time; heap limit %d MB; database %d MB%n",
        counts,
        Files.size(file) >> 20,
        (System.nanoTime() - start) / 1e9,
        cpu().minus(cpuBefore).toMillis() / 1e3,
        Runtime.getRuntime().maxMemory() >> 20,
        Files.size(home.resolve("database.sqlite")) >> 20);
    try (GameDatabase database = GameDatabase.open(home)) {
      lookUp(database, "any move", Integer.MAX_VALUE);
      lookUp(database, "the first " + OPENING_MOVES + " moves", OPENING_MOVES);
    }
    return 0;
  }

  private void write(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int number = 0; number < games; number++) {
        GameRecord record =
            GameRecord.of(game(number))
                .withPlayer(Stone.X, "Player " + number % 4999)
                .withPlayer(Stone.O, "Player " + number % 5003)
                .withProperty("EV", "Event " + number / 100)
                .withProperty("DT", (1990 + number % 35) + "-05-01");
        out.write(Format.sgf(record));
      }
    }
  }

  /**
   * A Renju game of some 45 random moves. As in real ones, all begin at the centre and share a few
   * openings, and each stone lies near an earlier one.
   */
  private static Game game(int number) {
    SplittableRandom random = new SplittableRandom(number);
    List<Point> stones = new ArrayList<>(List.of(Point.of("h8")));
    Game game = Game.start(Board.DEFAULT_SIZE, Rule.RENJU).play(stones.get(0)).orElseThrow();
    for (int length = random.nextInt(20, 76); stones.size() < length && !game.isOver(); ) {
      int reach = stones.size() < OPENING_MOVES ? 1 : 2;
      Point near = stones.get(random.nextInt(stones.size()));
      Point point =
          new Point(
              near.column() + random.nextInt(-reach, reach + 1),
              near.row() + random.nextInt(-reach, reach + 1));
      if (game.play(point) instanceof Game next) {
        game = next;
        stones.add(point);
      }
    }
    return game.isOver()
        ? game
        : game.end(game.toMove().opponent(), Outcome.Ending.RESIGNATION).orElseThrow();
  }

  private void lookUp(GameDatabase database, String where, int deepest) throws StoreException {
    SplittableRandom random = new SplittableRandom(1);
    double[] millis = new double[LOOKUPS];
    double[] cpuMillis = new double[LOOKUPS];
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long hits = 0;
    for (int index = 0; index < LOOKUPS; index++) {
      Game game = game(random.nextInt(games));
      Game position = game.rewind(random.nextInt(Math.min(deepest, game.moveCount()) + 1));
      long start = System.nanoTime();
      long cpuBefore = threads.getCurrentThreadCpuTime();
      int found = database.search(position, GameFilter.NONE).games();
      millis[index] = (System.nanoTime() - start) / 1e6;
      cpuMillis[index] = (threads.getCurrentThreadCpuTime() - cpuBefore) / 1e6;
      if (found == 0) {
        throw new IllegalStateException("No game reached " + position);
      }
      hits += found;
    }
    Arrays.sort(millis);
    Arrays.sort(cpuMillis);
    System.out.printf(
        Locale.ROOT,
        "Lookup at %s: median %.2f ms, p95 %.2f ms (%.2f ms of processor time); %d games found on average%n",
        where,
        millis[LOOKUPS / 2],
        millis[LOOKUPS * 95 / 100],
        cpuMillis[LOOKUPS * 95 / 100],
        hits / LOOKUPS);
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
