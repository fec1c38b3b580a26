package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.GameKind;
import gomoku.club.Sanction;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.SaveTarget;
import gomoku.match.Ticker;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Who is connected, and what they can do together. Any thread may use it, through a {@link
 * LobbyConnection}.
 */
public final class Lobby {
  /** Changes often come in twos and threes, and are shown together. */
  private static final long GATHER_MILLIS = 100;

  private static final int REQUESTS_AT_ONCE = 20;
  private static final long MILLIS_A_REQUEST = 500;

  private static final long TEND_MILLIS = 60_000;

  private final Club club;
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final ChangeFeed changes;
  private final Codes codes;
  private final Presence presence;
  private final ListedMatches games;
  private final GamesByDays days;
  private final AllChallenges challenges;
  private final EventRequests events;
  private final Talk talk;
  private final Conversation conversation;
  private final RateLimit requests;
  private final AtomicInteger guests = new AtomicInteger();
  private LobbyView view = LobbyView.EMPTY;
  private volatile boolean stale;
  private volatile boolean stopped;

  /**
   * Opens an empty lobby.
   *
   * @param files gives a new game its place on disk
   * @param random makes the codes, so it has to be unpredictable
   * @param log takes a word for each event, and its detail
   */
  public Lobby(
      Club club,
      Function<GameKind, SaveTarget> files,
      Ticker ticker,
      RandomGenerator random,
      BiConsumer<String, String> log) {
    this.club = club;
    this.ticker = ticker;
    this.log = log;
    changes = new ChangeFeed(ticker, GATHER_MILLIS);
    codes = new Codes(random);
    presence = new Presence(club.names());
    games = new ListedMatches(files, ticker, log, this::changed);
    days = new GamesByDays(club, games, presence, codes, this::changed, this::wakeEvents);
    challenges =
        new AllChallenges(
            new Challenges(games, club, ticker, random, this::changed),
            new ChallengesByDays(club, days, presence, games::nextNumber, random, this::changed),
            club,
            presence,
            codes);
    EventDirector director =
        new EventDirector(
            club, games, days, challenges.live(), presence, ticker, log, this::changed);
    Arbiter arbiter = new Arbiter(club, director, presence, ticker, log, this::changed);
    events = new EventRequests(club, director, arbiter, days, codes, log, this::changed);
    talk = new Talk(club.moderation(), ticker);
    conversation = new Conversation(new TalkRoom(changes, false));
    requests = new RateLimit(ticker, REQUESTS_AT_ONCE, MILLIS_A_REQUEST);
  }

  /** A new guest, who is nobody else whatever the name. */
  public Member guest(String name) {
    return new Member(codes.next(), name + "#guest" + guests.incrementAndGet(), true);
  }

  /** Lets a member in. */
  public LobbyConnection enter(Member member) {
    return enter(member, false);
  }

  /** An admin may silence and ban, and is an arbiter of any event. */
  public LobbyConnection enter(Member member, boolean admin) {
    LobbyConnection connection = new LobbyConnection(this, member, admin);
    presence.add(connection);
    changed();
    return connection;
  }

  /** A member's live games that are still being played. */
  public List<MatchState> unfinished(Member member) {
    return games.unfinished(member).map(game -> game.match().snapshot()).toList();
  }

  /** Counts a request that costs the database something, so that nobody can keep it busy. */
  public Optional<LobbyRefusal> countRequest(Member member) {
    return requests.allows(member) ? Optional.empty() : Optional.of(LobbyRefusal.ASKING_TOO_FAST);
  }

  /** Stops the events, and stops and saves every clock, before the players are sent away. */
  public void suspend() {
    stopped = true;
    events.director().stop();
    days.suspend();
    games.suspend();
  }

  /** Takes up the games from before a restart, and then the events, which would pair them anew. */
  void resume(Map<SaveTarget, StoredMatch> stored) {
    stored.forEach((file, game) -> events.director().adopt(games.resume(game, file)));
    events.director().tickSoon();
    tendLater();
  }

  synchronized LobbyView view() {
    if (stale) {
      stale = false;
      List<LobbyView.Person> people =
          presence.first(LobbyView.MOST_PEOPLE).stream().map(this::person).toList();
      view = new LobbyView(presence.count(), people, challenges.open(), games.watchable());
    }
    return view;
  }

  Club club() {
    return club;
  }

  ChangeFeed changes() {
    return changes;
  }

  GamesByDays days() {
    return days;
  }

  AllChallenges challenges() {
    return challenges;
  }

  EventRequests events() {
    return events;
  }

  Talk talk() {
    return talk;
  }

  Conversation conversation() {
    return conversation;
  }

  Optional<ListedMatch> awaiting(Member member) {
    return games
        .due(member)
        .or(() -> games.of(member.id()).filter(game -> game.endedWithout(member)).findFirst());
  }

  Optional<LobbyRefusal> join(LobbyConnection connection, int number) {
    Optional<ListedMatch> game = games.watchable(number);
    game.ifPresent(connection::invite);
    return game.isPresent() ? Optional.empty() : challenges.accept(connection, number);
  }

  Optional<LobbyRefusal> enterCode(LobbyConnection connection, String typed) {
    String code = Codes.read(typed);
    Optional<Member> returning =
        games
            .of(code)
            .flatMap(game -> Stream.of(Role.values()).map(game::member))
            .filter(member -> member.guest() && member.id().equals(code))
            .findFirst();
    Optional<ListedMatch> theirs =
        returning.filter(it -> connection.member().guest()).flatMap(this::awaiting);
    if (theirs.isEmpty()) {
      return challenges.accept(connection, code);
    }
    leave(connection);
    connection.become(returning.orElseThrow());
    presence.add(connection);
    changed();
    connection.invite(theirs.get());
    return Optional.empty();
  }

  /** A ban also ends the member's games, challenges and visits, and takes them out of any event. */
  void impose(Member admin, Member member, Sanction kind, boolean on) throws StoreException {
    club.moderation().impose(member, kind, on);
    log.accept(
        "admin", admin + (on ? " " : " un") + kind.name().toLowerCase(Locale.ROOT) + " " + member);
    if (kind == Sanction.BAN && on) {
      events.leaveAll(member);
      challenges.byDays().removeAllOf(member);
      days.forfeitAllOf(member);
      for (ListedMatch game : games.unfinished(member).toList()) {
        game.match().state().seats().role(member).ifPresent(game.match()::forfeit);
      }
      presence.of(member).forEach(LobbyConnection::expel);
    }
    changed();
  }

  void leave(LobbyConnection connection) {
    challenges.live().withdraw(connection);
    presence.remove(connection);
    changed();
  }

  private LobbyView.Person person(Member member) {
    return new LobbyView.Person(
        member, games.unfinished(member).anyMatch(game -> game.isAttendedBy(member)));
  }

  /** Sees to whatever waits by days, once a minute. */
  @SuppressWarnings("FutureReturnValueIgnored") // A turn that comes after a stop does nothing.
  private void tendLater() {
    ticker.after(
        TEND_MILLIS,
        () -> {
          if (!stopped) {
            tendLater();
            days.tend();
            challenges.byDays().removeLapsed();
            wakeEvents();
          }
        });
  }

  private void wakeEvents() {
    events.director().wake();
  }

  private void changed() {
    stale = true;
    changes.announce();
  }
}
