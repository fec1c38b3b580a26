package gomoku.database;

import gomoku.rules.Game;
import gomoku.store.SqliteFile;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One player's database of games. It serves one thread, but other processes may have it open. */
public final class GameDatabase implements AutoCloseable {
  final SqliteFile file;
  final Path folder;
  private final PositionIndex positions;

  private GameDatabase(Path folder) throws StoreException {
    this.folder = folder;
    file = SqliteFile.open(folder.resolve(Store.DATABASE), Tables.SCHEMA);
    positions = new PositionIndex(file);
  }

  /** Opens the database in a data folder, or makes it. It takes in the games finished there. */
  public static GameDatabase open(Path dataFolder) throws StoreException {
    GameDatabase database = new GameDatabase(dataFolder);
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
          if (!filter.isEmpty()) {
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

  /** Removes all the games that were found, or none. A saved game's own file stays. */
  public int remove(FoundGames found) throws StoreException {
    return file.writing(
        () -> {
          for (int id : found.ids().toArray()) {
            BatchWriter.remove(file, "id", id);
          }
          return found.games();
        });
  }

  /** A game's whole record, as SGF; empty if it has been removed since it was found. */
  public String sgf(int id) throws StoreException {
    return file.reading(() -> sgf(file, id));
  }

  static String sgf(SqliteFile file, int id) throws SQLException {
    StringBuilder text = new StringBuilder();
    file.query(
        "SELECT sgf FROM records WHERE id = ?", List.of(id), row -> text.append(row.getString(1)));
    return text.toString();
  }

  @Override
  public void close() throws StoreException {
    file.close();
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
