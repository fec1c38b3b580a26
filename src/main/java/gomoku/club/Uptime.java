package gomoku.club;

import gomoku.match.Ticker;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.List;

/**
 * How long the club's servers have run, in all. Deadlines are on this scale, so the time between a
 * stop and a start is charged to nobody. After a crash it goes on from when it was last saved.
 */
public final class Uptime {
  private final ClubFile file;
  private final Ticker ticker;
  private volatile long aheadOfTicker;

  Uptime(ClubFile file, Ticker ticker) {
    this.file = file;
    this.ticker = ticker;
  }

  public long millis() {
    return ticker.millis() + aheadOfTicker;
  }

  public void save() throws StoreException {
    file.write(this::save);
  }

  void save(ClubFile.Transaction transaction) throws SQLException {
    transaction.sql().update("UPDATE uptime SET millis = ?", millis());
  }

  void load(SqliteFile sql) throws SQLException {
    aheadOfTicker =
        ClubFile.rows(sql, "SELECT millis FROM uptime", List.of(), row -> row.getLong(1)).get(0)
            - ticker.millis();
  }
}
