package gomoku.database;

import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.SqliteFile;
import java.sql.SQLException;
import java.util.List;

/** The database's format, and the way to it from each earlier one. See docs/database.md. */
final class Tables {
  private static final String BY_IDENTITY =
      "CREATE INDEX games_by_identity ON games (identity, occasion)";

  static final SqliteFile.Schema SCHEMA =
      new SqliteFile.Schema(
          List.of(
              """
              CREATE TABLE games (
                id INTEGER PRIMARY KEY AUTOINCREMENT, identity INTEGER NOT NULL, own_file TEXT,
                x TEXT NOT NULL, o TEXT NOT NULL, event TEXT NOT NULL, date TEXT NOT NULL,
                x_key TEXT NOT NULL, o_key TEXT NOT NULL, event_key TEXT NOT NULL,
                result INTEGER NOT NULL, moves INTEGER NOT NULL,
                occasion TEXT NOT NULL, copies INTEGER NOT NULL)""",
              BY_IDENTITY,
              "CREATE INDEX games_by_own_file ON games (own_file) WHERE own_file IS NOT NULL",
              "CREATE TABLE records (id INTEGER PRIMARY KEY, sgf TEXT NOT NULL)",
              "CREATE TABLE positions (bucket INTEGER NOT NULL, entries BLOB NOT NULL)",
              "CREATE INDEX positions_by_bucket ON positions (bucket)",
              "CREATE TABLE removed (id INTEGER PRIMARY KEY)",
              "CREATE TABLE own_files (name TEXT PRIMARY KEY, modified TEXT NOT NULL)"),
          List.of(Tables::addOccasions),
          false,
          "is damaged, or is no database of games. Move it away, and import again.");

  private Tables() {}

  private static void addOccasions(SqliteFile file) throws SQLException {
    file.update("DROP INDEX games_by_identity");
    file.update("ALTER TABLE games ADD COLUMN occasion TEXT NOT NULL DEFAULT ''");
    file.update("ALTER TABLE games ADD COLUMN copies INTEGER NOT NULL DEFAULT 1");
    file.query(
        "SELECT sgf, id FROM records",
        List.of(),
        row ->
            file.update(
                "UPDATE games SET occasion = ? WHERE id = ?",
                occasion(row.getString(1)).text(),
                row.getInt(2)));
    file.update(BY_IDENTITY);
    // Version 1 passed over an own game that repeated another. This has it read again.
    file.update(
        "DELETE FROM own_files WHERE NOT EXISTS (SELECT 1 FROM games WHERE own_file = name)");
  }

  private static Occasion occasion(String sgf) {
    try {
      return Occasion.of(new RecordReader().read(sgf).record());
    } catch (RecordException unreadable) {
      return new Occasion("", "", "");
    }
  }
}
