package gomoku.database;

import gomoku.store.Disk;
import gomoku.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** The SQLite file: its tables, its transactions, and its failures in words. */
final class DatabaseFile implements AutoCloseable {
  private static final int VERSION = 1;
  private static final int BUSY_MILLIS = 10_000;

  private static final List<String> TABLES =
      List.of(
          """
          CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, identity INTEGER NOT NULL, own_file TEXT,
            x TEXT NOT NULL, o TEXT NOT NULL, event TEXT NOT NULL, date TEXT NOT NULL,
            x_key TEXT NOT NULL, o_key TEXT NOT NULL, event_key TEXT NOT NULL,
            result INTEGER NOT NULL, moves INTEGER NOT NULL)""",
          "CREATE INDEX games_by_identity ON games (identity)",
          "CREATE INDEX games_by_own_file ON games (own_file) WHERE own_file IS NOT NULL",
          "CREATE TABLE records (id INTEGER PRIMARY KEY, sgf TEXT NOT NULL)",
          "CREATE TABLE positions (bucket INTEGER NOT NULL, entries BLOB NOT NULL)",
          "CREATE INDEX positions_by_bucket ON positions (bucket)",
          "CREATE TABLE removed (id INTEGER PRIMARY KEY)",
          "CREATE TABLE own_files (name TEXT PRIMARY KEY, modified TEXT NOT NULL)",
          "PRAGMA user_version = " + VERSION);

  interface Work<T> {
    T run() throws SQLException;
  }

  interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  final Connection sql;
  private final Path path;

  private DatabaseFile(Connection sql, Path path) {
    this.sql = sql;
    this.path = path;
  }

  static DatabaseFile open(Path path) throws StoreException {
    DatabaseFile file = new DatabaseFile(connect(path), path);
    try {
      if (file.reading(file::version) == 0) {
        file.writing(file::createTables);
      }
      if (file.reading(file::version) != VERSION) {
        throw new StoreException(
            path + " was made by a later Gomoku. Use that one, or move the file away.");
      }
      return file;
    } catch (StoreException unusable) {
      file.close();
      throw unusable;
    }
  }

  /** Sees the file as it was at one moment, whatever another process is adding. */
  <T> T reading(Work<T> work) throws StoreException {
    return transaction("BEGIN", work);
  }

  /** Writes all or nothing. */
  <T> T writing(Work<T> work) throws StoreException {
    return transaction("BEGIN IMMEDIATE", work);
  }

  void query(String select, List<?> values, RowReader each) throws SQLException {
    try (PreparedStatement statement = sql.prepareStatement(select);
        ResultSet rows = bind(statement, values).executeQuery()) {
      while (rows.next()) {
        each.read(rows);
      }
    }
  }

  void update(String change, Object... values) throws SQLException {
    try (PreparedStatement statement = sql.prepareStatement(change)) {
      bind(statement, List.of(values)).execute();
    }
  }

  static PreparedStatement bind(PreparedStatement statement, List<?> values) throws SQLException {
    for (int index = 0; index < values.size(); index++) {
      statement.setObject(index + 1, values.get(index));
    }
    return statement;
  }

  @Override
  public void close() throws StoreException {
    try {
      sql.close();
    } catch (SQLException e) {
      throw failure(path, e);
    }
  }

  private static Connection connect(Path path) throws StoreException {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    // With a write-ahead log, the study board can read while an import writes.
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
    config.setGetGeneratedKeys(false);
    try {
      Files.createDirectories(path.resolveSibling("."));
      // As a URI, a "?" in a folder's name is not taken for the driver's options.
      return config.createConnection("jdbc:sqlite:" + path.toUri());
    } catch (IOException e) {
      throw new StoreException(
          "Cannot make "
              + path
              + " ("
              + Disk.cause(e)
              + "). Mend that, or set GOMOKU_HOME to another folder.");
    } catch (SQLException e) {
      throw failure(path, e);
    }
  }

  private <T> T transaction(String begin, Work<T> work) throws StoreException {
    try (Statement control = sql.createStatement()) {
      control.execute(begin);
      try {
        T result = work.run();
        control.execute("COMMIT");
        return result;
      } catch (SQLException | RuntimeException failure) {
        rollBack(control, failure);
        throw failure;
      }
    } catch (SQLException e) {
      throw failure(path, e);
    }
  }

  /** After some failures, such as a full disk, SQLite has rolled back already. */
  private static void rollBack(Statement control, Exception cause) {
    try {
      control.execute("ROLLBACK");
    } catch (SQLException already) {
      cause.addSuppressed(already);
    }
  }

  private int version() throws SQLException {
    try (Statement statement = sql.createStatement();
        ResultSet row = statement.executeQuery("PRAGMA user_version")) {
      return row.getInt(1);
    }
  }

  /** Another process may have got there first. */
  private boolean createTables() throws SQLException {
    boolean isNew = version() == 0;
    for (String table : isNew ? TABLES : List.<String>of()) {
      update(table);
    }
    return isNew;
  }

  private static StoreException failure(Path path, SQLException cause) {
    return new StoreException(
        switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xFF)) {
          case SQLITE_BUSY, SQLITE_LOCKED ->
              "Another program is writing to " + path + ". Try again when it is done.";
          case SQLITE_NOTADB, SQLITE_CORRUPT, SQLITE_ERROR ->
              path + " is damaged, or is no database of games. Move it away, and import again.";
          case SQLITE_FULL -> "The disk that holds " + path + " is full. Make room, and try again.";
          case SQLITE_OK ->
              "SQLite cannot start. If programs may not run from the temporary folder, name another: GOMOKU_OPTS=-Dorg.sqlite.tmpdir=FOLDER.";
          default ->
              "Cannot read or write "
                  + path
                  + ". Check its permissions and the disk, or set GOMOKU_HOME to another folder.";
        });
  }
}
