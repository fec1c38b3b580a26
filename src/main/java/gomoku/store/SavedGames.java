package gomoku.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player's games, one SGF file each. */
public final class SavedGames {
  private static final String GAMES = "games";
  private static final String NAMED = "named";
  private static final String SUFFIX = ".sgf";

  /** Far more than any game that was played here takes. */
  private static final int MAX_BYTES = 1 << 20;

  private final @Nullable StoreFolder folder;
  private final int limit;

  /**
   * A file in the store.
   *
   * @param name the file's, without its suffix
   * @param named whether it is a copy that a remote player named, rather than an autosave
   */
  public record Entry(String name, Instant modified, boolean named) {}

  SavedGames(@Nullable StoreFolder folder, int limit) {
    this.folder = folder;
    this.limit = limit;
  }

  /** Returns whether games are kept at all; a guest's are not. */
  public boolean areKept() {
    return folder != null;
  }

  /** Returns the games, newest first. */
  public List<Entry> list() {
    List<Entry> entries = new ArrayList<>();
    if (folder != null) {
      collect(folder, false, entries);
      collect(folder, true, entries);
    }
    entries.sort(Comparator.comparing(Entry::modified).thenComparing(Entry::name).reversed());
    return entries;
  }

  /** Returns a game's SGF. */
  public String read(Entry entry) throws StoreException {
    Path file = file(entry.name(), entry.named());
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new StoreException(entry.name() + SUFFIX + " is too large to be a saved game.");
      }
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException failure) {
      throw new StoreException(
          "Cannot read " + entry.name() + SUFFIX + ": " + Disk.cause(failure) + ".");
    }
  }

  /** Removes a game for good. */
  public void delete(Entry entry) throws StoreException {
    try {
      Files.deleteIfExists(file(entry.name(), entry.named()));
    } catch (IOException failure) {
      throw new StoreException("Cannot delete it: " + home().explain(failure));
    }
  }

  /** Returns a place for a new game. Its file appears at the first write. */
  public GameFile newSlot() {
    return new GameFile(this, GameFile.freshName(), null);
  }

  /** Returns the place of an autosaved game, to go on from the text that was read from it. */
  public GameFile slot(Entry entry, String text) {
    return entry.named() ? newSlot() : new GameFile(this, entry.name(), text);
  }

  /** Returns the copy that the player gave this name, if there is one. */
  public Optional<Entry> named(String typed) throws StoreException {
    String name = bare(typed);
    return list().stream().filter(entry -> entry.named() && entry.name().equals(name)).findAny();
  }

  /** Keeps a copy under a name, which is never taken as a path. */
  public void writeNamed(String typed, String text) throws StoreException {
    Path file = file(bare(typed), true);
    if (named(typed).isEmpty()) {
      checkRoom();
    }
    try {
      Files.createDirectories(home().path().resolve(NAMED));
      Disk.write(file, text);
    } catch (IOException failure) {
      throw new StoreException("Not saved: " + home().explain(failure));
    }
  }

  StoreFolder home() throws StoreException {
    if (folder == null) {
      throw new StoreException(
          "Nothing is kept for a guest. Connect with an SSH key to keep games.");
    }
    return folder;
  }

  Path autosaves() throws StoreException {
    return home().path().resolve(GAMES);
  }

  Path file(String name, boolean named) throws StoreException {
    return home().path().resolve(named ? NAMED : GAMES).resolve(name + SUFFIX);
  }

  void checkRoom() throws StoreException {
    if (limit < Integer.MAX_VALUE && list().size() >= limit) {
      throw new StoreException(
          "Not saved: the limit is " + limit + " stored games. Export them, then delete some.");
    }
  }

  private static String bare(String typed) throws StoreException {
    String name = typed.replaceFirst("(?i)\\.sgf$", "");
    if (!name.matches("[A-Za-z0-9][A-Za-z0-9 _-]{0,39}")) {
      throw new StoreException(
          "Use a name, not a path: up to 40 of a to z, digits, spaces, - and _.");
    }
    return name;
  }

  private static void collect(StoreFolder home, boolean named, List<Entry> entries) {
    Path place = home.path().resolve(named ? NAMED : GAMES);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(place)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.endsWith(SUFFIX) && Files.isRegularFile(file)) {
          name = name.substring(0, name.length() - SUFFIX.length());
          entries.add(new Entry(name, Files.getLastModifiedTime(file).toInstant(), named));
        }
      }
    } catch (IOException noGames) {
      // A folder that is not there, or cannot be read, offers no games.
    }
  }
}
