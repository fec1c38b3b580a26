package gomoku.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One game's file. If another copy of the program has written to that file in the meantime, this
 * game moves to a new one, so neither overwrites the other.
 */
public final class GameFile {
  private final SavedGames games;
  private String name;
  private @Nullable String written;

  GameFile(SavedGames games, String name, @Nullable String written) {
    this.games = games;
    this.name = name;
    this.written = written;
  }

  /** Tells this game from the player's others. */
  public synchronized String name() {
    return name;
  }

  public synchronized boolean exists() {
    return written != null;
  }

  /** Changes the file in one step, and returns once the text is on disk. */
  public synchronized void write(String sgf) throws StoreException {
    StoreFolder home = games.home();
    games.checkSize(sgf);
    if (written == null) {
      games.checkRoom();
    }
    // Other programs may be watching a local file, so that one is always replaced.
    String text = home.local() ? sgf : Sectors.padded(sgf);
    try {
      if (home.local() || !overwrite(home, text)) {
        writeAnew(home, text);
      }
      written = sgf;
    } catch (IOException failure) {
      throw new StoreException("Not saved: " + home.explain(failure));
    }
  }

  private boolean overwrite(StoreFolder home, String text) throws IOException, StoreException {
    Path file = games.file(name, false);
    String expected = written;
    return expected != null && home.locked(() -> Sectors.overwrite(file, text, expected::equals));
  }

  private void writeAnew(StoreFolder home, String text) throws IOException, StoreException {
    Path place = games.autosaves();
    if (!Files.isDirectory(place)) {
      Files.createDirectories(place);
    } else if (written == null) {
      Disk.TempFile.sweep(place);
    }
    try (Disk.TempFile temp = new Disk.TempFile(place, text)) {
      while (!replace(home, games.file(name, false), temp)) {
        games.checkRoom();
        name = freshName();
        written = null;
      }
    }
  }

  private boolean replace(StoreFolder home, Path file, Disk.TempFile temp) throws IOException {
    return home.locked(
        () -> {
          if (Files.exists(file) && !Sectors.unpadded(Files.readAllBytes(file)).equals(written)) {
            return false;
          }
          temp.replace(file);
          return true;
        });
  }

  /** Such as {@code 20261225-143005-9f3a}, which sorts by date. */
  static String freshName() {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return now.replaceAll("[-:Z]", "").replace('T', '-')
        + "-"
        + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt());
  }
}
