package gomoku.lobby;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.SaveTarget;
import gomoku.record.Format;
import gomoku.rules.Role;
import gomoku.store.Disk;
import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The server's file of one game. It stays until the game is over and each player has a copy. */
final class ServerSaveTarget implements SaveTarget {
  private final ServerFolder folder;
  private final Path file;
  private final boolean listed;
  private final Set<Role> delivered = EnumSet.noneOf(Role.class);
  private final Set<String> logged = new HashSet<>();

  ServerSaveTarget(ServerFolder folder, Path file, boolean listed, Set<Role> delivered) {
    this.folder = folder;
    this.file = file;
    this.listed = listed;
    this.delivered.addAll(delivered);
  }

  @Override
  public Map<Role, String> write(MatchState state) {
    ServerGame game = new ServerGame(state, listed, delivered);
    if (game.member(Role.OPENER).guest() && game.member(Role.RESPONDER).guest()) {
      return Map.of();
    }
    Map<Role, String> failures = writeOwn(game);
    if (!state.isOver()) {
      return failures;
    }
    failures = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      try {
        deliver(game, role);
      } catch (StoreException failure) {
        log(game.member(role) + ": " + failure.getMessage());
        failures.put(role, failure.getMessage());
      }
    }
    if (failures.isEmpty()) {
      deleteOwn();
    } else {
      writeOwn(game);
    }
    return failures;
  }

  @Override
  public SaveTarget forNextGame() {
    return folder.newGame(listed);
  }

  private Map<Role, String> writeOwn(ServerGame game) {
    try {
      Disk.write(file, Format.sgf(game.write()));
      return Map.of();
    } catch (IOException failure) {
      log(file + ": " + Disk.cause(failure));
      String reason =
          "Not saved: the server cannot write (" + Disk.cause(failure) + "). Please tell its host.";
      return Map.of(Role.OPENER, reason, Role.RESPONDER, reason);
    }
  }

  private void deliver(ServerGame game, Role role) throws StoreException {
    SavedGames games = folder.store(game.member(role)).games();
    if (!delivered.contains(role) && games.areKept()) {
      games.newFile().write(Format.sgf(MatchRecord.write(game.state())));
    }
    delivered.add(role);
  }

  private void deleteOwn() {
    try {
      Files.deleteIfExists(file);
    } catch (IOException failure) {
      log(file + ": " + Disk.cause(failure));
    }
  }

  /** Attempts repeat, and the log should not. */
  private void log(String detail) {
    if (logged.add(detail)) {
      folder.log("unsaved", detail);
    }
  }
}
