package gomoku.lobby;

import gomoku.match.MatchRecord;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.rules.Role;
import gomoku.store.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the server's own file of each game, with space in reserve for a full disk. */
final class MatchFiles {
  /** As much as fits a line of the log, up to the end of a value if it can be. */
  private static final Pattern PART = Pattern.compile(".{1,240}[\\])]|.{1,240}");

  private final DiskReserve reserve;
  private final BiConsumer<String, String> log;
  private final Map<Path, StoredMatch> unwritten = new ConcurrentHashMap<>();
  private volatile boolean isStopping;

  MatchFiles(Path reserveFile, BiConsumer<String, String> log) {
    this.log = log;
    reserve = new DiskReserve(reserveFile);
    if (!reserve.fill()) {
      log.accept("unsaved", reserveFile + ": the disk has no room to keep in reserve. Make some.");
    }
  }

  void write(Path file, StoredMatch game) throws IOException {
    String text = Format.sgf(game.write());
    try {
      Disk.rewrite(file, text);
    } catch (IOException failure) {
      unwritten.put(file, game);
      if (!game.state().isOver() || !reserve.freePiece()) {
        throw failure;
      }
      Disk.rewrite(file, text);
    }
    unwritten.remove(file);
  }

  /** For a game that the club and its players have. */
  void delete(Path file) throws IOException {
    unwritten.remove(file);
    Files.deleteIfExists(file);
    if (!isStopping) {
      reserve.fill();
    }
  }

  /** The last saves of a server that is stopping may have all of the reserve. */
  void beginStopping() {
    isStopping = true;
    reserve.freeAll();
  }

  /** Tries once more, and prints in the log each game that still fails. Returns how many. */
  int writeOrLogTheRest() {
    Map.copyOf(unwritten)
        .forEach(
            (file, game) -> {
              try {
                write(file, game);
              } catch (IOException failure) {
                log(file, game);
              }
            });
    return unwritten.size();
  }

  /** A guest's code is a secret, so their game is printed as its players would get it. */
  private void log(Path file, StoredMatch game) {
    boolean hasGuest = Stream.of(Role.values()).anyMatch(role -> game.member(role).guest());
    GameRecord record = hasGuest ? MatchRecord.write(game.state()) : game.write();
    PART.matcher(Format.sgf(record).replace("\n", ""))
        .results()
        .forEach(part -> log.accept("lost", file.getFileName() + " " + part.group()));
  }
}
