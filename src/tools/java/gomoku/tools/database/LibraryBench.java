package gomoku.tools.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.book.Book;
import gomoku.book.BookImport;
import gomoku.book.BookPosition;
import gomoku.record.Annotation;
import gomoku.record.GameRecord;
import gomoku.record.LibWriter;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.record.TreeCursor;
import gomoku.record.Variation;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times the import of a large opening library into the book, and then the study board on it. */
@Command(
    name = "library",
    description = "Time the book's import of a .lib, and steps on the study board.")
public final class LibraryBench implements Callable<Integer> {
  /** Mostly on, by any branch, and sometimes back to the start, so that the positions differ. */
  private static final List<String> KEYS =
      List.of(">", ">", ">", ">", "1", "2", "3", "4", "5", "6", "<", "\033[H");

  private static final int LINES = 500;

  @Parameters(paramLabel = "FOLDER", description = "An empty folder, for the library and the book.")
  private Path home = Path.of("");

  @Option(names = "--moves", description = "The library's size (default: ${DEFAULT-VALUE}).")
  private int moves = 1_100_000;

  private final SplittableRandom random = new SplittableRandom(1);

  /** A random Renju tree of so many moves. A published analysis has as many labels and comments. */
  private final class Branch implements Variation {
    private final Game game;
    private final List<Game> next = new ArrayList<>();
    private final int below;
    private final String comment =
        random.nextInt(100) < 3 ? "A note on this position, number " + random.nextInt() : "";

    Branch(Game game, int below) {
      this.game = game;
      this.below = below;
    }

    @Override
    public Optional<Move> move() {
      return game.lastMove();
    }

    @Override
    public String comment() {
      return comment;
    }

    @Override
    public List<Annotation> marks() {
      return next().stream()
          .filter(it -> random.nextInt(100) < 43)
          .map(
              it ->
                  new Annotation(
                      Objects.requireNonNull(it.lastMove().orElseThrow().point()),
                      Annotation.Kind.LABEL,
                      "A"))
          .toList();
    }

    @Override
    public List<Branch> children() {
      int rest = below - next().size();
      return IntStream.range(0, next.size())
          .mapToObj(at -> new Branch(next.get(at), (rest + at) / next.size()))
          .toList();
    }

    private List<Game> next() {
      int wanted =
          next.isEmpty() ? Math.min(below, 1 + random.nextInt(game.moveCount() < 6 ? 12 : 3)) : 0;
      while (next.size() < wanted) {
        if (game.play(new Point(3 + random.nextInt(9), 3 + random.nextInt(9))) instanceof Game after
            && !after.isOver()
            && next.stream().noneMatch(it -> it.lastMove().equals(after.lastMove()))) {
          next.add(after);
        }
      }
      return next;
    }
  }

  @Override
  public Integer call() throws IOException, RecordException, StoreException, InterruptedException {
    Game start = Game.start(15, Rule.RENJU);
    Path library = Files.createDirectories(home).resolve("library.lib");
    try (OutputStream out = Files.newOutputStream(library)) {
      LibWriter.write(start, new Branch(start, moves), out, UTF_8);
    }
    GameRecord lines;
    try (Book book = Book.open(home)) {
      long began = System.nanoTime();
      Duration before = processorTime();
      BookImport.Counts counts =
          new BookImport(book, new RecordReader().withRule(Rule.RENJU), System.err::println)
              .run(List.of(library), done -> {});
      System.out.printf(
          Locale.ROOT,
          "%s from %d MB: %.1f s on the clock, %.1f s of processor time, in a heap of %d MB%n",
          counts,
          Files.size(library) >> 20,
          (System.nanoTime() - began) / 1e9,
          processorTime().minus(before).toMillis() / 1e3,
          Runtime.getRuntime().maxMemory() >> 20);
      lines = someLines(book, start);
    }
    System.out.println("The book takes " + (Files.size(home.resolve(Store.BOOK)) >> 20) + " MB");
    StudyBench.run(lines, home, KEYS);
    return 0;
  }

  private GameRecord someLines(Book book, Game start) throws StoreException {
    TreeCursor root = TreeCursor.start(GameRecord.of(start));
    for (int line = 0; line < LINES; line++) {
      Game game = start;
      for (List<BookPosition.Next> next = book.look(game).next();
          !next.isEmpty();
          next = book.look(game).next()) {
        game =
            game.play(Objects.requireNonNull(next.get(random.nextInt(next.size())).move().point()))
                .orElseThrow();
      }
      root = root.withLine(game.moves());
    }
    return root.record();
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
