package gomoku.store;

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

/** An SQLite file: its tables, its transactions, and its failures in words. */
public final class SqliteFile implements AutoCloseable {
  private static final int BUSY_MILLIS = 10_000;

  /**
   * What a file holds.
   *
   * @param tables the statements that make it
   * @param flushes whether each commit waits for the disk, and so outlasts a power cut
   * @param ifDamaged follows the file's name, with the cure
   */
  public record Schema(int version, List<String> tables, boolean flushes, String ifDamaged) {}

  /** What one transaction does. */
  public interface Work<T> {
    T run() throws SQLException;
  }

  /** Takes each row of an answer in turn. */
  public interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private final Connection sql;
  private final Path path;
  private final Schema schema;

  private SqliteFile(Path path, Schema schema) throws StoreException {
    this.path = path;
    this.schema = schema;
    this.sql = connect(path, schema);
  }

  /** Opens the file, and makes it if need be. */
  public static SqliteFile open(Path path, Schema schema) throws StoreException {
    SqliteFile file = new SqliteFile(path, schema);
    try {
      if (file.reading(file::version) == 0) {
        file.writing(file::createTables);
      }
      if (file.reading(file::version) != schema.version()) {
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
  public <T> T reading(Work<T> work) throws StoreException {
    return transaction("BEGIN", work);
  }

  /** Writes all or nothing. */
  public <T> T writing(Work<T> work) throws StoreException {
    return transaction("BEGIN IMMEDIATE", work);
  }

  public void query(String select, List<?> values, RowReader each) throws SQLException {
    try (PreparedStatement statement = sql.prepareStatement(select);
        ResultSet rows = bind(statement, values).executeQuery()) {
      while (rows.next()) {
        each.read(rows);
      }
    }
  }

  public void update(String change, Object... values) throws SQLException {
    try (PreparedStatement statement = sql.prepareStatement(change)) {
      bind(statement, List.of(values)).execute();
    }
  }

  /** For a statement that is run many times. The caller closes it. */
  public PreparedStatement prepare(String statement) throws SQLException {
    return sql.prepareStatement(statement);
  }

  public static PreparedStatement bind(PreparedStatement statement, List<?> values)
      throws SQLException {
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
      throw failure(path, schema, e);
    }
  }

  private static Connection connect(Path path, Schema schema) throws StoreException {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    // With a write-ahead log, the study board can read while an import writes.
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(
        schema.flushes() ? SQLiteConfig.SynchronousMode.FULL : SQLiteConfig.SynchronousMode.NORMAL);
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
      throw failure(path, schema, e);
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
      throw failure(path, schema, e);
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
    if (isNew) {
      for (String table : schema.tables()) {
        update(table);
      }
      update("PRAGMA user_version = " + schema.version());
    }
    return isNew;
  }

  private static StoreException failure(Path path, Schema schema, SQLException cause) {
    return new StoreException(
        switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xFF)) {
          case SQLITE_BUSY, SQLITE_LOCKED ->
              "Another program is writing to " + path + ". Try again when it is done.";
          case SQLITE_NOTADB, SQLITE_CORRUPT, SQLITE_ERROR -> path + " " + schema.ifDamaged();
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
