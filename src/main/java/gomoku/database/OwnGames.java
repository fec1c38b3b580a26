package gomoku.database;

import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.SavedGames;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps the database in step with the player's finished games. It catches up whenever it is opened,
 * so playing never has to load SQLite.
 */
record OwnGames(GameDatabase database, SavedGames saved) {
  private static final int BATCH = 1000;

  void update() throws StoreException {
    SqliteFile file = database.file;
    Map<String, String> gone = new HashMap<>();
    file.reading(
        () -> {
          file.query(
              "SELECT name, modified FROM own_files",
              List.of(),
              row -> gone.put(row.getString(1), row.getString(2)));
          return gone;
        });
    List<SavedGames.Entry> changed = new ArrayList<>();
    for (SavedGames.Entry entry : saved.list()) {
      if (!entry.named() && !entry.modified().toString().equals(gone.remove(entry.name()))) {
        changed.add(entry);
      }
    }
    Collections.reverse(changed);
    if (!gone.isEmpty()) {
      file.writing(() -> forget(gone.keySet()));
    }
    for (int first = 0; first < changed.size(); first += BATCH) {
      List<SavedGames.Entry> batch =
          changed.subList(first, Math.min(changed.size(), first + BATCH));
      List<NewGame> games = batch.stream().flatMap(entry -> finished(entry).stream()).toList();
      file.writing(() -> replace(batch, games));
    }
  }

  private int replace(List<SavedGames.Entry> files, List<NewGame> games) throws SQLException {
    forget(files.stream().map(SavedGames.Entry::name).toList());
    for (SavedGames.Entry entry : files) {
      database.file.update(
          "INSERT INTO own_files VALUES (?, ?)", entry.name(), entry.modified().toString());
    }
    return BatchWriter.write(database.file, games).size();
  }

  private int forget(Collection<String> names) throws SQLException {
    for (String name : names) {
      BatchWriter.remove(database.file, "own_file", name);
      database.file.update("DELETE FROM own_files WHERE name = ?", name);
    }
    return names.size();
  }

  /** A damaged file is left for the list of saved games to report. */
  private Optional<NewGame> finished(SavedGames.Entry entry) {
    try {
      GameRecord record = new RecordReader().read(saved.read(entry)).record();
      String day = LocalDate.ofInstant(entry.modified(), ZoneId.systemDefault()).toString();
      return Optional.of(record)
          .filter(it -> it.game().isOver() && it.game().moveCount() > 0)
          .map(
              it -> NewGame.of(it.withProperty("DT", it.property("DT").orElse(day)), entry.name()));
    } catch (RecordException | StoreException damaged) {
      return Optional.empty();
    }
  }
}
