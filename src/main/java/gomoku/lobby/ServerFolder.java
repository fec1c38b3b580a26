package gomoku.lobby;

import gomoku.record.Format;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.Disk;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A server's data: {@code players/KEY/} is each key's own store, and {@code games/} holds the games
 * between members until they end and a copy goes to each player.
 */
public final class ServerFolder implements Archive {
  /** The games that one key may store. */
  static final int MAX_GAMES = 2000;

  /** The keys that may have a folder. Anyone can make a key, so this is what bounds the disk. */
  static final int MAX_KEYS = 10_000;

  private static final String SUFFIX = ".sgf";

  private final Path games;
  private final Path players;
  private final BiConsumer<String, String> log;

  /**
   * Opens the folder, and makes it if need be.
   *
   * @param log takes a word for each event, and its detail
   */
  public ServerFolder(Path folder, BiConsumer<String, String> log) throws IOException {
    this.games = Files.createDirectories(folder.resolve("games"));
    this.players = Files.createDirectories(folder.resolve("players"));
    this.log = log;
  }

  /** Returns a member's store, which keeps nothing for a guest or when there are too many keys. */
  public Store store(Member member) {
    Path own = players.resolve(member.id());
    return member.guest() || !(Files.isDirectory(own) || hasRoomForAKey())
        ? Store.none()
        : Store.remote(own, MAX_GAMES);
  }

  /** Returns the games that were being played when the server last stopped. */
  public List<Scoresheet> unfinished() throws IOException {
    List<Scoresheet> sheets = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(games, "*" + SUFFIX)) {
      for (Path file : files) {
        Scoresheet sheet = read(file).orElse(null);
        if (sheet == null) {
          log.accept(
              "skipped", file + " is damaged, or from a later version. It is left as it is.");
        } else if (sheet.isOver()) {
          keep(sheet);
        } else {
          sheets.add(sheet);
        }
      }
    }
    return sheets;
  }

  @Override
  public boolean keep(Scoresheet sheet) {
    if (sheet.opener().guest() && sheet.responder().guest()) {
      return true;
    }
    Path file = games.resolve(sheet.id() + SUFFIX);
    try {
      Disk.write(file, Format.sgf(ScoresheetRecord.write(sheet)));
      if (!sheet.isOver()) {
        return true;
      }
      boolean openerHasIt = handOver(sheet, sheet.opener());
      boolean responderHasIt = handOver(sheet, sheet.responder());
      Files.delete(file);
      return openerHasIt && responderHasIt;
    } catch (IOException failure) {
      log.accept("unsaved", file + ": " + Disk.cause(failure));
      return false;
    }
  }

  private boolean handOver(Scoresheet sheet, Member member) {
    try {
      if (!member.guest()) {
        store(member).games().newSlot().write(sheet.sgf());
      }
      return true;
    } catch (StoreException trouble) {
      log.accept("unsaved", member + ": " + trouble.getMessage());
      return false;
    }
  }

  private boolean hasRoomForAKey() {
    try (Stream<Path> folders = Files.list(players)) {
      return folders.count() < MAX_KEYS;
    } catch (IOException unreadable) {
      // The store will meet the same fault, and tell the player.
      return true;
    }
  }

  private static Optional<Scoresheet> read(Path file) {
    String name = file.getFileName().toString();
    try {
      return ScoresheetRecord.read(
          name.substring(0, name.length() - SUFFIX.length()),
          new RecordReader().read(file).record());
    } catch (RecordException damaged) {
      return Optional.empty();
    }
  }
}
