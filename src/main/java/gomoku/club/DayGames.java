package gomoku.club;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Offer;
import gomoku.match.Seats;
import gomoku.record.Format;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Role;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games by days, as they stand on disk. They may be many, so their list is read at its first
 * use, and not at the start. After that, listing them takes no lock and no SQL.
 */
public final class DayGames {
  /** How long a finished game waits for a player to come and see how it ended. */
  private static final Duration END_IS_KEPT = Duration.ofDays(30);

  private final ClubFile file;
  private final KnownMembers members;
  private final Uptime uptime;
  private final DayChallenges challenges;
  private volatile @Nullable ByCode<DayGame> listed;

  DayGames(ClubFile file, KnownMembers members, Uptime uptime, DayChallenges challenges) {
    this.file = file;
    this.members = members;
    this.uptime = uptime;
    this.challenges = challenges;
  }

  public Optional<DayGame> get(String code) {
    return games().get(code);
  }

  public Stream<DayGame> all() {
    return games().all();
  }

  public int size() {
    return games().size();
  }

  /** A member's games, with any end that they have not seen. Those that await them come first. */
  public List<DayGame> of(Member member) {
    return games()
        .of(member)
        .filter(game -> !game.isOver() || game.awaits(member))
        .sorted(
            Comparator.comparing((DayGame game) -> !game.awaits(member))
                .thenComparingLong(DayGame::deadline)
                .thenComparing(DayGame::code))
        .toList();
  }

  public long millisLeft(DayGame game) {
    return Math.max(0, game.deadline() - uptime.millis());
  }

  /** Stores an unfinished game, whose clocks are stopped. A new one uses up its challenge. */
  public void save(MatchState state, GameKind kind) throws StoreException {
    long deadline = uptime.millis() + Objects.requireNonNull(state.clocks()).left(state.actor(), 0);
    DayGame game =
        new DayGame(
            (Member) state.seats().opener(),
            (Member) state.seats().responder(),
            state.terms().summary(),
            kind,
            DayGame.Stage.toMove(state.actor()),
            deadline,
            null);
    file.write(
        transaction -> {
          if (get(game.code()).isEmpty()) {
            members.save(transaction, game.opener());
            members.save(transaction, game.responder());
            challenges.remove(transaction, game.code());
          }
          write(transaction, game);
          writeRecord(transaction, game, state);
          uptime.save(transaction);
        });
  }

  /** The game itself, with the time that is left now. Empty if its record is damaged. */
  public Optional<MatchState> read(DayGame game) throws StoreException {
    Seats seats = new Seats(members.get(game.opener().id()), members.get(game.responder().id()));
    return file
        .read(
            "SELECT sgf FROM day_records WHERE code = ?",
            List.of(game.code()),
            row -> row.getString("sgf"))
        .stream()
        .findFirst()
        .flatMap(DayGames::parse)
        .map(state -> state.isOver() ? state : state.withTimeLeft(millisLeft(game)))
        .map(state -> state.with(seats));
  }

  /** Null is for an offer that no longer stands. */
  public void noteOffer(DayGame game, @Nullable Offer offer) throws StoreException {
    file.write(transaction -> write(transaction, game.with(game.stage(), game.deadline(), offer)));
  }

  /** A finished game goes once both players have seen it. */
  public void noteSeen(DayGame game, Role role) throws StoreException {
    if (game.stage() == DayGame.Stage.unseenBy(role)) {
      remove(game);
    } else if (game.stage() == DayGame.Stage.UNSEEN_BY_BOTH) {
      file.write(
          transaction ->
              write(
                  transaction,
                  game.with(DayGame.Stage.unseenBy(role.other()), game.deadline(), null)));
    }
  }

  public void remove(DayGame game) throws StoreException {
    file.write(
        transaction -> {
          transaction.sql().update("DELETE FROM day_games WHERE code = ?", game.code());
          transaction.sql().update("DELETE FROM day_records WHERE code = ?", game.code());
          transaction.afterCommit(() -> games().remove(game.code()));
        });
  }

  /** Does nothing for a game that is not one of these. */
  void finish(ClubFile.Transaction transaction, FinishedGame finished) throws SQLException {
    DayGame game = Optional.ofNullable(finished.kind().code()).flatMap(this::get).orElse(null);
    if (game != null) {
      write(
          transaction,
          game.with(DayGame.Stage.UNSEEN_BY_BOTH, uptime.millis() + END_IS_KEPT.toMillis(), null));
      writeRecord(transaction, game, finished.state());
    }
  }

  /** Reads one game of each sort, so that damage is found at the start, and gets its message. */
  void check(SqliteFile sql) throws SQLException {
    ClubFile.rows(sql, "SELECT * FROM day_games GROUP BY stage, offer", List.of(), this::read);
  }

  private ByCode<DayGame> games() {
    ByCode<DayGame> known = listed;
    return known == null ? load() : known;
  }

  private synchronized ByCode<DayGame> load() {
    if (listed == null) {
      ByCode<DayGame> all = new ByCode<>(game -> List.of(game.opener(), game.responder()));
      try {
        file.read("SELECT * FROM day_games", List.of(), this::read)
            .forEach(game -> all.put(game.code(), game));
      } catch (StoreException failure) {
        throw new IllegalStateException(failure.getMessage(), failure);
      }
      listed = all;
    }
    return listed;
  }

  private DayGame read(ResultSet row) throws SQLException {
    int event = row.getInt("event");
    String[] offer = row.getString("offer").split(" ", 2);
    return new DayGame(
        members.get(row.getString("opener")),
        members.get(row.getString("responder")),
        row.getString("terms"),
        new GameKind(
            row.getBoolean("listed"),
            row.getBoolean("rated"),
            event == 0 ? null : new EventBoard(event, row.getInt("pairing")),
            row.getString("code")),
        DayGame.Stage.valueOf(row.getString("stage")),
        row.getLong("deadline"),
        offer.length < 2 ? null : new Offer(Offer.Kind.valueOf(offer[0]), Role.valueOf(offer[1])));
  }

  private void write(ClubFile.Transaction transaction, DayGame game) throws SQLException {
    GameKind kind = game.kind();
    EventBoard board = Objects.requireNonNullElse(kind.board(), EventBoard.NONE);
    Offer offer = game.offer();
    transaction
        .sql()
        .update(
            "REPLACE INTO day_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            game.code(),
            game.opener().id(),
            game.responder().id(),
            game.terms(),
            kind.listed(),
            kind.rated(),
            board.event(),
            board.pairing(),
            game.stage().name(),
            game.deadline(),
            offer == null ? "" : offer.kind().name() + " " + offer.by().name());
    transaction.afterCommit(() -> remember(game));
  }

  private void remember(DayGame game) {
    games().put(game.code(), game);
  }

  private static void writeRecord(ClubFile.Transaction transaction, DayGame game, MatchState state)
      throws SQLException {
    transaction
        .sql()
        .update(
            "REPLACE INTO day_records VALUES (?, ?)",
            game.code(),
            Format.sgf(MatchRecord.write(state)));
  }

  private static Optional<MatchState> parse(String sgf) {
    try {
      return MatchRecord.read(new RecordReader().read(sgf).record());
    } catch (RecordException damaged) {
      return Optional.empty();
    }
  }
}
