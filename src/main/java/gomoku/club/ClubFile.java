package gomoku.club;

import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import org.sqlite.SQLiteErrorCode;

/**
 * The club's database. Writes take turns, as SQLite has them do; each read has a connection of its
 * own, and waits for nobody. A failure is logged for the host, and thrown with no path in it.
 */
final class ClubFile implements AutoCloseable {
  private static final List<String> TABLES =
      List.of(
          """
          CREATE TABLE members (
            id TEXT PRIMARY KEY, name TEXT NOT NULL)""",
          """
          CREATE TABLE sanctions (
            member TEXT NOT NULL, kind TEXT NOT NULL, PRIMARY KEY (member, kind))""",
          """
          CREATE TABLE mutes (
            member TEXT NOT NULL, muted TEXT NOT NULL, PRIMARY KEY (member, muted))""",
          """
          CREATE TABLE ratings (
            member TEXT NOT NULL, rule TEXT NOT NULL,
            value REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,
            wins INTEGER NOT NULL, draws INTEGER NOT NULL, losses INTEGER NOT NULL,
            PRIMARY KEY (member, rule))""",
          """
          CREATE TABLE games (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
            opener TEXT NOT NULL, responder TEXT NOT NULL, score TEXT NOT NULL,
            terms TEXT NOT NULL, date TEXT NOT NULL, rated INTEGER NOT NULL,
            listed INTEGER NOT NULL, event INTEGER NOT NULL, pairing INTEGER NOT NULL,
            sgf TEXT NOT NULL)""",
          "CREATE INDEX games_by_opener ON games (opener)",
          "CREATE INDEX games_by_responder ON games (responder)",
          "CREATE INDEX games_by_event ON games (event, pairing)",
          """
          CREATE TABLE events (
            number INTEGER PRIMARY KEY, code TEXT NOT NULL, organiser TEXT NOT NULL,
            name TEXT NOT NULL, format TEXT NOT NULL, size INTEGER NOT NULL, rule TEXT NOT NULL,
            opening TEXT NOT NULL, clock TEXT NOT NULL, rated INTEGER NOT NULL,
            rounds INTEGER NOT NULL, break_seconds INTEGER NOT NULL, stage TEXT NOT NULL)""",
          """
          CREATE TABLE entrants (
            event INTEGER NOT NULL, number INTEGER NOT NULL, member TEXT NOT NULL,
            rating INTEGER NOT NULL, active INTEGER NOT NULL, PRIMARY KEY (event, number))""",
          """
          CREATE TABLE pairings (
            event INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL,
            opener INTEGER NOT NULL, responder INTEGER NOT NULL, score TEXT NOT NULL,
            PRIMARY KEY (event, number))""");

  private static final SqliteFile.Schema SCHEMA =
      new SqliteFile.Schema(
          TABLES,
          List.of(),
          true,
          "is damaged, or is no club's database. Put a backup in its place, or move it and public/ away to start afresh.");

  /** One change: its SQL, and what memory is to show once that is on disk. */
  record Transaction(SqliteFile sql, List<Runnable> effects) {
    void afterCommit(Runnable effect) {
      effects.add(effect);
    }
  }

  interface Change {
    void make(Transaction transaction) throws SQLException;
  }

  interface Loader {
    void load(SqliteFile sql) throws SQLException;
  }

  interface RowMapper<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Path path;
  private final SqliteFile writer;
  private final BiConsumer<String, String> log;
  private volatile String logged = "";

  ClubFile(Path path, BiConsumer<String, String> log) throws StoreException {
    this.path = path;
    this.writer =
        Files.exists(path) ? SqliteFile.reopen(path, SCHEMA) : SqliteFile.open(path, SCHEMA);
    this.log = log;
  }

  /** Reads at the start, when a failure is for the host's eyes. */
  void load(Loader loader) throws StoreException {
    writer.reading(
        () -> {
          try {
            loader.load(writer);
            return true;
          } catch (IllegalArgumentException
              | IndexOutOfBoundsException
              | NoSuchElementException badValue) {
            throw new SQLException("", "", SQLiteErrorCode.SQLITE_CORRUPT.code, badValue);
          }
        });
  }

  /** Makes all of a change or none, and returns once it is on disk and in memory. */
  synchronized void write(Change change) throws StoreException {
    Transaction transaction = new Transaction(writer, new ArrayList<>());
    try {
      writer.writing(
          () -> {
            change.make(transaction);
            return true;
          });
    } catch (StoreException failure) {
      throw forAPlayer("Not saved: the server cannot write", failure);
    }
    logged = "";
    transaction.effects().forEach(Runnable::run);
  }

  <T> List<T> read(String select, List<?> values, RowMapper<T> mapper) throws StoreException {
    try (SqliteFile reader = SqliteFile.reopen(path, SCHEMA)) {
      return reader.reading(() -> rows(reader, select, values, mapper));
    } catch (StoreException failure) {
      throw forAPlayer("The server cannot read", failure);
    }
  }

  static <T> List<T> rows(SqliteFile sql, String select, List<?> values, RowMapper<T> mapper)
      throws SQLException {
    List<T> rows = new ArrayList<>();
    sql.query(select, values, row -> rows.add(mapper.read(row)));
    return rows;
  }

  @Override
  public synchronized void close() throws StoreException {
    writer.close();
  }

  private StoreException forAPlayer(String cause, StoreException failure) {
    // Attempts repeat, and the log should not.
    if (!logged.equals(failure.getMessage())) {
      logged = failure.getMessage();
      log.accept("unsaved", logged);
    }
    return new StoreException(cause + " its club's records. Please tell its host.");
  }
}
