package gomoku.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Terms;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.Reading;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.Disk;
import gomoku.store.SavedGames;
import gomoku.store.SavedGames.Entry;
import gomoku.store.StoreException;
import gomoku.ui.words.PlayerNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A player's files: the list of saved games, and those that they name. */
public final class PlayerFiles {
  private final SavedGames games;
  private final boolean hostPaths;
  private final RecordReader reader;

  PlayerFiles(Player player) {
    games = player.store().games();
    hostPaths = player.hostPaths();
    Terms terms = player.flags().terms();
    reader = new RecordReader().withSize(terms.size()).withRule(terms.rule());
  }

  /** The games that may be unfinished, newest first. Each is read when the stream reaches it. */
  Stream<SavedGame> unfinished() {
    return games.unfinished().stream().map(this::describe);
  }

  /** The game that Continue would open. */
  public Optional<SavedGame> latest() {
    return unfinished().filter(SavedGame::canContinue).findFirst();
  }

  /** Whether saving under this name would replace a file, so that the player is asked. */
  public boolean exists(String name) {
    try {
      return hostPaths ? Files.isRegularFile(path(name)) : games.named(name).isPresent();
    } catch (StoreException badName) {
      return false;
    }
  }

  /**
   * Saves a copy of a match: as SGF, or as .psq if the name ends so.
   *
   * @return sentences about anything that the format cannot hold
   */
  public List<String> saveAs(MatchState state, String name) throws StoreException {
    return saveAs(MatchRecord.write(state), name);
  }

  /** The same for any record. */
  public List<String> saveAs(GameRecord record, String name) throws StoreException {
    if (!hostPaths) {
      games.writeNamed(name, Format.sgf(record));
      return List.of();
    }
    Format format = name.toLowerCase(Locale.ROOT).endsWith(".psq") ? Format.PSQ : Format.SGF;
    try {
      Disk.write(target(name), format.write(record));
      return format.losses(record);
    } catch (RecordException e) {
      throw failure(e);
    } catch (IOException e) {
      throw new StoreException(
          "Cannot save " + name + ": " + Disk.cause(e) + ". Try another name.");
    }
  }

  Reading read(String name, int game) throws StoreException {
    if (!hostPaths) {
      Entry entry =
          games
              .named(name)
              .orElseThrow(() -> new StoreException("You have no game named " + name + "."));
      return parse(entry, games.read(entry));
    }
    try {
      return reader.withGame(game).read(path(name));
    } catch (RecordException e) {
      throw failure(e);
    }
  }

  public Reading parse(String text) throws StoreException {
    try {
      return reader.read(text);
    } catch (RecordException e) {
      throw failure(e);
    }
  }

  Reading parse(Entry entry, String text) throws StoreException {
    try {
      return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), entry.name() + ".sgf");
    } catch (RecordException e) {
      throw failure(e);
    }
  }

  /** Reads one of the saved games. */
  public SavedGame describe(Entry entry) {
    try {
      GameRecord record = parse(entry, games.read(entry)).record();
      MatchState state =
          MatchRecord.read(record).orElseGet(() -> MatchRecord.readAsForeign(record));
      return new SavedGame(
          entry,
          (entry.named() ? entry.name() + ": " : "") + PlayerNames.local(state).summary(),
          state);
    } catch (StoreException damaged) {
      return new SavedGame(entry, damaged.getMessage(), null);
    }
  }

  /** A rename would replace a link, a device or a read-only file, where a write would not. */
  private static Path target(String name) throws StoreException, IOException {
    Path file = path(name);
    if (!Files.exists(file)) {
      return file;
    }
    if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
      String kind = Files.isRegularFile(file) ? "read-only" : "not an ordinary file";
      throw new StoreException("Cannot save " + name + ": it is " + kind + ". Try another name.");
    }
    return file.toRealPath();
  }

  /** Takes a path as a shell would show it: perhaps in quotes, perhaps from {@code ~}. */
  static Path path(String name) throws StoreException {
    String bare = name.replaceFirst("^(['\"])(.*)\\1$", "$2");
    try {
      return bare.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), bare.substring(2))
          : Path.of(bare);
    } catch (InvalidPathException e) {
      throw new StoreException(
          "That is not a file name that this system can use. Try a plainer one.");
    }
  }

  private static StoreException failure(RecordException failure) {
    return new StoreException(String.valueOf(failure.getMessage()));
  }
}
