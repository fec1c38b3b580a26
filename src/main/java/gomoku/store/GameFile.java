package gomoku.store;

import static java.nio.charset.StandardCharsets.UTF_8;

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
public final class Slot {
  private final SavedGames games;
  private String name;
  private @Nullable String written;

  Slot(SavedGames games, String name, @Nullable String written) {
    this.games = games;
    this.name = name;
    this.written = written;
  }

  /** Returns a name that tells this game from the player's others. */
  public synchronized String name() {
    return name;
  }

  /** Returns whether the game has been written. */
  public synchronized boolean exists() {
    return written != null;
  }

  /** Replaces the file atomically, and returns once the text is on disk. */
  public synchronized void write(String text) throws Trouble {
    Folder home = games.home();
    if (written == null) {
      games.checkRoom();
    }
    try {
      Path place = games.autosaves();
      if (!Files.isDirectory(place)) {
        Files.createDirectories(place);
      } else if (written == null) {
        Disk.Draft.sweep(place);
      }
      try (Disk.Draft draft = new Disk.Draft(place, text)) {
        while (!replace(home, games.file(name, false), draft)) {
          games.checkRoom();
          name = freshName();
          written = null;
        }
      }
      written = text;
    } catch (IOException failure) {
      throw new Trouble("Not saved: " + home.trouble(failure));
    }
  }

  private boolean replace(Folder home, Path file, Disk.Draft draft) throws IOException {
    return home.locked(
        () -> {
          if (Files.exists(file) && !new String(Files.readAllBytes(file), UTF_8).equals(written)) {
            return false;
          }
          draft.replace(file);
          return true;
        });
  }

  /** Returns a name such as {@code 20261225-143005-9f3a}, which sorts by date. */
  static String freshName() {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return now.replaceAll("[-:Z]", "").replace('T', '-')
        + "-"
        + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt());
  }
}
