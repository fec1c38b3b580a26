package gomoku.database;

import gomoku.rules.Game;
import gomoku.store.SqliteFile;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One player's database of games. It serves one thread, but other processes may have it open. */
public final class GameDatabase implements AutoCloseable {
  private static final String FILE_NAME = "database.sqlite";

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
          "CREATE TABLE own_files (name TEXT PRIMARY KEY, modified TEXT NOT NULL)");

  private static final SqliteFile.Schema SCHEMA =
      new SqliteFile.Schema(
          1,
          TABLES,
          false,
          "is damaged, or is no database of games. Move it away, and import again.");

  /** A copy that has no date is the same game as one that has. */
  private static final String SAME_GAME = "identity = ?1 AND (date = ?2 OR date = '' OR ?2 = '')";

  private static final String INSERT =
      "INSERT INTO games (identity, date, own_file, x, o, event, x_key, o_key, event_key, result, moves)"
          + " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11"
          + (" WHERE NOT EXISTS (SELECT 1 FROM games WHERE " + SAME_GAME + ") RETURNING id");

  /** Once it has been imported too, a game outlives the player's own file of it. */
  private static final String ADOPT =
      "UPDATE games SET own_file = NULL WHERE own_file IS NOT NULL AND " + SAME_GAME;

  final SqliteFile file;
  private final PositionIndex positions;

  private GameDatabase(SqliteFile file) {
    this.file = file;
    positions = new PositionIndex(file);
  }

  /** Opens the database in a data folder, or makes it. It takes in the games finished there. */
  public static GameDatabase open(Path dataFolder) throws StoreException {
    GameDatabase database =
        new GameDatabase(SqliteFile.open(dataFolder.resolve(FILE_NAME), SCHEMA));
    try {
      new OwnGames(database, Store.at(dataFolder).games()).update();
      return database;
    } catch (StoreException failure) {
      database.close();
      throw failure;
    }
  }

  /** The games of a position's size and rule that reached it, in any order and orientation. */
  public FoundGames search(Game position, GameFilter filter) throws StoreException {
    return file.reading(
        () -> {
          if (!filter.equals(GameFilter.NONE)) {
            return positions.find(position, matching(filter)::get);
          }
          BitSet removed = ids("SELECT id FROM removed", List.of());
          return positions.find(position, id -> !removed.get(id));
        });
  }

  /** The games of every size and rule that pass a filter. */
  public FoundGames search(GameFilter filter) throws StoreException {
    return file.reading(() -> new FoundGames(matching(filter), List.of()));
  }

  /** So many of the games that were found, from the last that was added back. */
  public List<GameSummary> summaries(FoundGames found, int most) throws StoreException {
    return file.reading(
        () -> {
          List<GameSummary> games = new ArrayList<>();
          for (int id : found.ids().limit(most).toArray()) {
            file.query(
                "SELECT x, o, event, date, result, moves FROM games WHERE id = ?",
                List.of(id),
                row ->
                    games.add(
                        new GameSummary(
                            id,
                            row.getString(1),
                            row.getString(2),
                            row.getString(3),
                            row.getString(4),
                            GameResult.values()[row.getInt(5)],
                            row.getInt(6))));
          }
          return games;
        });
  }

  /** A game's whole record, as SGF; empty if it has been removed since it was found. */
  public String sgf(int id) throws StoreException {
    return file.reading(
        () -> {
          StringBuilder text = new StringBuilder();
          file.query(
              "SELECT sgf FROM records WHERE id = ?",
              List.of(id),
              row -> text.append(row.getString(1)));
          return text.toString();
        });
  }

  @Override
  public void close() throws StoreException {
    file.close();
  }

  /** Within a transaction, adds those of the games that are new, and returns how many. */
  int add(List<NewGame> games) throws SQLException {
    Map<Integer, PositionIndex.Visits> added = new LinkedHashMap<>();
    try (PreparedStatement insert = file.prepare(INSERT);
        PreparedStatement adopt = file.prepare(ADOPT);
        PreparedStatement record = file.prepare("INSERT INTO records VALUES (?, ?)")) {
      for (NewGame game : games) {
        int id = insert(insert, game);
        if (id > 0) {
          SqliteFile.bind(record, List.of(id, game.sgf())).executeUpdate();
          added.put(id, game.visits());
        } else if (game.ownFile() == null) {
          SqliteFile.bind(adopt, List.of(game.identity(), game.summary().date())).executeUpdate();
        }
      }
    }
    positions.write(added);
    return added.size();
  }

  /** Returns the new id, or 0 for a game that is known. */
  private static int insert(PreparedStatement insert, NewGame game) throws SQLException {
    GameSummary about = game.summary();
    List<?> values =
        Arrays.asList(
            game.identity(),
            about.date(),
            game.ownFile(),
            about.x(),
            about.o(),
            about.event(),
            GameFilter.key(about.x()),
            GameFilter.key(about.o()),
            GameFilter.key(about.event()),
            about.result().ordinal(),
            about.moves());
    try (ResultSet row = SqliteFile.bind(insert, values).executeQuery()) {
      return row.next() ? row.getInt(1) : 0;
    }
  }

  private BitSet matching(GameFilter filter) throws SQLException {
    List<String> values = new ArrayList<>();
    return ids("SELECT id FROM games WHERE " + filter.condition(values), values);
  }

  private BitSet ids(String select, List<String> values) throws SQLException {
    BitSet ids = new BitSet();
    file.query(select, values, row -> ids.set(row.getInt(1)));
    return ids;
  }
}
