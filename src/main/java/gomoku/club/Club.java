package gomoku.club;

import gomoku.match.Member;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A server's lasting records. All but the finished games are also in memory, which changes only
 * once the database has. Any thread may use it.
 */
public final class Club implements AutoCloseable {
  private final ClubFile file;
  private final MemberNames names = new MemberNames();
  private final KnownMembers members = new KnownMembers(names);
  private final Ratings ratings = new Ratings(members);
  private final Moderation moderation;
  private final Events events;
  private final PastGames games;

  private Club(ClubFile file) {
    this.file = file;
    moderation = new Moderation(file, members);
    events = new Events(file, members);
    games = new PastGames(file, members);
  }

  /**
   * Opens the database, and makes it if need be.
   *
   * @param log takes a word for each event, and its detail
   * @throws StoreException with a message for the host
   */
  public static Club open(Path path, BiConsumer<String, String> log) throws StoreException {
    Club club = new Club(new ClubFile(path, log));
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

  /** Stores a game, its ratings and its event's score in one transaction, unless it has before. */
  public void record(FinishedGame game) throws StoreException {
    file.write(
        transaction -> {
          if (!games.add(transaction, game)) {
            return;
          }
          for (Role role : Role.values()) {
            members.save(transaction, game.member(role));
          }
          if (game.isRated()) {
            ratings.rate(transaction, game);
          }
          EventBoard board = game.kind().board();
          if (board != null) {
            events.change(
                transaction, board.event(), it -> it.scored(board.pairing(), game.score()));
          }
        });
  }

  public Profile profile(Member member, Member viewer) throws StoreException {
    List<Profile.Placed> placed =
        Stream.of(Rule.values())
            .map(rule -> ratings.of(member, rule))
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

  private void load(SqliteFile sql) throws SQLException {
    members.load(sql);
    ratings.load(sql);
    moderation.load(sql);
    events.load(sql);
  }
}
