package gomoku.club;

import gomoku.match.Member;
import gomoku.match.Ticker;
import gomoku.rules.Role;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;

/**
 * A server's lasting records. All but the finished games are also in memory, which changes only
 * once the database has. Any thread may use it.
 */
public final class Club implements AutoCloseable {
  private final ClubFile file;
  private final MemberNames names = new MemberNames();
  private final KnownMembers members = new KnownMembers(names);
  private final LongSupplier clock;
  private final Ratings ratings;
  private final PairLimit pairLimit;
  private final Moderation moderation;
  private final Events events;
  private final PastGames games;

  private final Uptime uptime;
  private final DayChallenges dayChallenges;
  private final DayGames dayGames;

  private Club(ClubFile file, Ticker ticker) {
    this.file = file;
    clock = () -> ticker.instant().toEpochMilli();
    moderation = new Moderation(file, members);
    ratings = new Ratings(members, moderation, clock);
    pairLimit = new PairLimit(clock);
    uptime = new Uptime(file, ticker);
    dayChallenges = new DayChallenges(file, members, uptime);
    dayGames = new DayGames(file, members, uptime, dayChallenges);
    events = new Events(file, members);
    games = new PastGames(file, members);
  }

  /**
   * Opens the database, and makes it if need be.
   *
   * @param log takes a word for each event, and its detail
   * @throws StoreException with a message for the host
   */
  public static Club open(Path path, Ticker ticker, BiConsumer<String, String> log)
      throws StoreException {
    Club club = new Club(new ClubFile(path, log), ticker);
    try {
      club.file.load(club::load);
      return club;
    } catch (StoreException damaged) {
      club.close();
      throw damaged;
    }
  }

  public MemberNames names() {
    return names;
  }

  public Ratings ratings() {
    return ratings;
  }

  public Moderation moderation() {
    return moderation;
  }

  public Events events() {
    return events;
  }

  public PairLimit pairLimit() {
    return pairLimit;
  }

  public Uptime uptime() {
    return uptime;
  }

  public DayGames dayGames() {
    return dayGames;
  }

  public DayChallenges dayChallenges() {
    return dayChallenges;
  }

  /** Stores a game, its ratings and its event's score in one transaction, unless it has before. */
  public void record(FinishedGame game) throws StoreException {
    file.write(transaction -> record(transaction, game));
  }

  /**
   * Puts an arbiter's act on an event's record, and does it, in one transaction. An admin's result
   * also becomes the game's own. Returns whether the ratings were worked out again for it.
   */
  public boolean rule(int event, ArbiterAct ruling) throws StoreException {
    AtomicBoolean ratedAgain = new AtomicBoolean();
    file.write(
        transaction -> {
          members.save(transaction, ruling.by());
          events.change(transaction, event, it -> it.ruled(ruling));
          ArbiterAct.Result result = ruling.result();
          if (result != null && ruling.byAdmin()) {
            Optional<RatingList> list =
                games.correct(transaction, new EventBoard(event, result.pairing()), result.score());
            if (list.isPresent()) {
              ratings.rateAgain(transaction, list.get());
              ratedAgain.set(true);
            }
          }
        });
    return ratedAgain.get();
  }

  public Profile profile(Member member, Member viewer) throws StoreException {
    List<Profile.Placed> placed =
        RatingList.ALL.stream()
            .map(list -> ratings.of(member, list))
            .filter(rating -> rating.games() > 0)
            .map(rating -> new Profile.Placed(rating, ratings.place(rating)))
            .toList();
    return new Profile(member, placed, games.latest(member, viewer));
  }

  /** An event's finished games as one SGF collection, by round and board. */
  public String gamesOf(Event event) throws StoreException {
    return games.ofEvent(event.number());
  }

  /** The finished game of a pairing, as SGF. */
  public Optional<String> gameAt(EventBoard board) throws StoreException {
    return games.at(board);
  }

  @Override
  public void close() throws StoreException {
    file.close();
  }

  private void record(ClubFile.Transaction transaction, FinishedGame game) throws SQLException {
    RatedGame result =
        new RatedGame(
            game.list(),
            game.member(Role.OPENER),
            game.member(Role.RESPONDER),
            scoreToRate(game),
            clock.getAsLong());
    boolean rated =
        game.mayBeRated() && pairLimit.allows(result.list(), result.opener(), result.responder());
    if (!games.add(transaction, game, result, rated)) {
      return;
    }
    for (Role role : Role.values()) {
      members.save(transaction, game.member(role));
    }
    if (rated) {
      ratings.rate(transaction, result);
      transaction.afterCommit(() -> pairLimit.count(result));
    }

    EventBoard board = game.kind().board();
    if (board != null) {
      events.change(transaction, board.event(), it -> it.scored(board.pairing(), game.score()));
    }
    dayGames.finish(transaction, game);
  }

  /** A game that an arbiter has stopped has an admin's score, or else none. */
  private GameScore scoreToRate(FinishedGame game) {
    EventBoard board = Objects.requireNonNullElse(game.kind().board(), EventBoard.NONE);
    return events
        .get(board.event())
        .filter(event -> !event.unfinished().contains(board.pairing()))
        .map(event -> event.adminsScore(board.pairing()).orElse(GameScore.VOID))
        .orElse(game.score());
  }

  private void load(SqliteFile sql) throws SQLException {
    members.load(sql);
    ratings.load(sql);
    moderation.load(sql);
    events.load(sql);
    pairLimit.load(sql, members);
    uptime.load(sql);
    dayChallenges.load(sql);
    dayGames.check(sql);
  }
}
