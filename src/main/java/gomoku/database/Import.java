package gomoku.database;

import static gomoku.database.BatchWriter.Outcome.ADDED;
import static gomoku.database.BatchWriter.Outcome.EXTENDED;
import static gomoku.database.BatchWriter.Outcome.KNOWN;
import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.record.Reading;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.store.Disk;
import gomoku.store.StoreException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Adds files and folders of games. It writes them in batches, each whole or not at all, so an
 * import that was killed has only to be run again.
 */
public final class Import {
  /** A batch ends at so many positions, or characters of SGF: some 10,000 games. */
  private static final int BATCH_POSITIONS = 500_000;

  private static final int BATCH_TEXT = 8 << 20;

  /**
   * What became of the games.
   *
   * @param extended those of the known games whose records added something
   * @param skipped bad games, and files that could not be read to their end
   */
  public record Counts(int added, int known, int extended, int skipped) {}

  /** Carries a failure of the database out through the reader. */
  private static final class Halt extends RuntimeException {
    private final StoreException failure;

    Halt(StoreException failure) {
      this.failure = failure;
    }
  }

  private final GameDatabase database;
  private final RecordReader reader;
  private final Consumer<String> onProblem;
  private final List<NewGame> batch = new ArrayList<>();
  private final Map<BatchWriter.Outcome, Integer> outcomes =
      new EnumMap<>(BatchWriter.Outcome.class);
  private int positions;
  private int text;
  private int skipped;

  /** Each game that is skipped, or is not read as written, is told to {@code onProblem}. */
  public Import(GameDatabase database, RecordReader reader, Consumer<String> onProblem) {
    this.database = database;
    this.reader = reader;
    this.onProblem = onProblem;
  }

  /** Imports the paths, and reports the part that is done, from 0 to 1. */
  public Counts run(List<Path> paths, DoubleConsumer progress) throws StoreException {
    Map<Path, Long> files = new LinkedHashMap<>();
    paths.forEach(path -> files.putAll(filesIn(path)));
    double total = Math.max(1, files.values().stream().mapToLong(Long::longValue).sum());
    long before = 0;
    for (Map.Entry<Path, Long> file : files.entrySet()) {
      long start = before;
      read(file.getKey(), part -> progress.accept((start + part * file.getValue()) / total));
      before += file.getValue();
    }
    write();
    progress.accept(1);
    return new Counts(count(ADDED), count(KNOWN) + count(EXTENDED), count(EXTENDED), skipped);
  }

  /** With their sizes. Within a folder, what is hidden or is no ordinary file is left out. */
  private Map<Path, Long> filesIn(Path top) {
    Map<Path, Long> files = new TreeMap<>();
    try {
      Files.walkFileTree(
          top,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
              return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
              if (database.owns(file)) {
                if (file.equals(top)) {
                  skip(file + ": it is the database itself.");
                }
              } else if (file.equals(top) || (about.isRegularFile() && !isHidden(file))) {
                files.put(file, about.size());
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
              if (!(cause instanceof FileSystemLoopException)) {
                skip(file + ": " + Disk.cause(cause) + ".");
              }
              return FileVisitResult.CONTINUE;
            }

            private boolean isHidden(Path path) {
              return !path.equals(top) && String.valueOf(path.getFileName()).startsWith(".");
            }
          });
    } catch (IOException e) {
      skip(top + ": " + Disk.cause(e) + ".");
    }
    return files;
  }

  private void read(Path file, DoubleConsumer progress) throws StoreException {
    Set<String> warned = new HashSet<>();
    try {
      reader.readAll(
          file,
          new RecordReader.Listener() {
            @Override
            public void game(Reading reading) {
              reading.warnings().stream()
                  .filter(warned::add)
                  .forEach(
                      warning ->
                          onProblem.accept(file + ", game " + reading.games() + ": " + warning));
              take(reading, file);
            }

            @Override
            public void skipped(RecordException cause) {
              skip(String.valueOf(cause.getMessage()));
            }

            @Override
            public void progress(double done) {
              progress.accept(done);
            }
          });
    } catch (RecordException unreadable) {
      skip(String.valueOf(unreadable.getMessage()));
    } catch (Halt halt) {
      throw halt.failure;
    }
  }

  private void take(Reading reading, Path file) {
    Game played = reading.game();
    if (played.moveCount() == 0 && played.board().equals(Board.empty(played.size()))) {
      skip(file + ", game " + reading.games() + ": it has no stones.");
      return;
    }
    NewGame game = NewGame.of(reading.record(), null);
    batch.add(asGarbled(game).map(game::replacing).orElse(game));
    positions += game.visits().count();
    text += game.sgf().length();
    if (positions >= BATCH_POSITIONS || text >= BATCH_TEXT) {
      try {
        write();
      } catch (StoreException failure) {
        throw new Halt(failure);
      }
    }
  }

  /** Gomoku 1 read such a file as UTF-8 if it was not told the charset, and kept what came out. */
  private Optional<NewGame> asGarbled(NewGame game) {
    Charset charset = reader.charset();
    if (charset.equals(UTF_8) || !charset.canEncode()) {
      return Optional.empty();
    }
    String garbled = new String(game.sgf().getBytes(charset), UTF_8);
    try {
      return garbled.contains("\uFFFD")
          ? Optional.of(NewGame.of(reader.read(garbled).record(), null))
          : Optional.empty();
    } catch (RecordException neverImported) {
      return Optional.empty();
    }
  }

  private void write() throws StoreException {
    database
        .file
        .writing(() -> BatchWriter.write(database.file, batch))
        .forEach(outcome -> outcomes.merge(outcome, 1, Integer::sum));
    batch.clear();
    positions = 0;
    text = 0;
  }

  private int count(BatchWriter.Outcome outcome) {
    return outcomes.getOrDefault(outcome, 0);
  }

  private void skip(String cause) {
    skipped++;
    onProblem.accept("Skipped " + cause);
  }
}
