package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.DayGame;
import gomoku.club.DayGames;
import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.Events;
import gomoku.club.GameKind;
import gomoku.club.GameScore;
import gomoku.club.Pairing;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Seats;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.record.GameRecord;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Runs the events that have begun. A few times a second it compares each with the database, and
 * does whatever is due: so a restart, or a write that failed, needs no way back of its own. No
 * player waits for its lock. Events by days are looked at only when it is asked to.
 */
final class EventDirector {
  private static final long TICK_MILLIS = 250;

  private final Events events;
  private final ListedMatches games;
  private final GamesByDays days;
  private final DayGames dayGames;
  private final Challenges challenges;
  private final Presence presence;
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;
  private final Map<EventBoard, EventAttendance> boards = new ConcurrentHashMap<>();

  /** For each event that is between rounds, when the next is due. */
  private final Map<Integer, Long> breakEnds = new ConcurrentHashMap<>();

  private final AtomicBoolean tickDue = new AtomicBoolean();
  private final AtomicBoolean daysDue = new AtomicBoolean();
  private boolean stopped;

  EventDirector(
      Club club,
      ListedMatches games,
      GamesByDays days,
      Challenges challenges,
      Presence presence,
      Ticker ticker,
      BiConsumer<String, String> log,
      Runnable onChange) {
    this.events = club.events();
    this.dayGames = club.dayGames();
    this.days = days;
    this.games = games;
    this.challenges = challenges;
    this.presence = presence;
    this.ticker = ticker;
    this.log = log;
    this.onChange = onChange;
  }

  Optional<ListedMatch> game(EventBoard board) {
    return Optional.ofNullable(boards.get(board)).map(EventAttendance::game);
  }

  /** Takes charge of a game, if it is one of an event's. */
  void adopt(ListedMatch game) {
    EventBoard board = game.kind().board();
    if (board != null) {
      boards.put(board, new EventAttendance(game, ticker.millis()));
    }
  }

  void skipBreak(Event event) {
    breakEnds.put(event.number(), ticker.millis());
    wake();
  }

  /** Has it look at every event, soon. */
  void wake() {
    daysDue.set(true);
    tickSoon();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A tick that comes after a stop does nothing.
  void tickSoon() {
    if (tickDue.compareAndSet(false, true)) {
      ticker.after(TICK_MILLIS, this::tick);
    }
  }

  synchronized void stop() {
    stopped = true;
  }

  private synchronized void tick() {
    tickDue.set(false);
    if (stopped) {
      return;
    }
    boolean withDays = daysDue.getAndSet(false);
    if (!boards.isEmpty() || running(false).findAny().isPresent()) {
      tickSoon();
    }
    running(withDays).toList().forEach(this::advanceIfDue);
    running(withDays).forEach(this::openBoards);
    if (withDays) {
      stopRuledDayGames();
    }
    boards.keySet().stream()
        .map(EventBoard::event)
        .distinct()
        .toList()
        .forEach(this::superviseBoards);
  }

  private Stream<Event> running(boolean withDays) {
    return events
        .open()
        .filter(
            event ->
                event.stage() == Event.Stage.RUNNING && (withDays || !event.plan().isByDays()));
  }

  private void advanceIfDue(Event event) {
    long now = ticker.millis();
    boolean isLast = event.round() >= event.rounds();
    if (!event.isBetweenRounds()
        || event.isHeld()
        || !(isLast || event.plan().isByDays() || isAttended(event))) {
      breakEnds.remove(event.number());
      return;
    }
    long pause = isLast || event.round() == 0 ? 0 : event.plan().breakSeconds() * 1000L;
    if (now < breakEnds.computeIfAbsent(event.number(), number -> now + pause)) {
      return;
    }
    // Pairing takes too long to do while other writes wait, so it is dropped if it is out of date.
    Event next = event.advanced();
    try {
      events.change(event.number(), latest -> latest.equals(event) ? next : latest);
    } catch (StoreException logged) {
      return;
    }
    if (events
        .get(event.number())
        .filter(it -> it.isOver() || it.round() > event.round())
        .isPresent()) {
      breakEnds.remove(event.number());
      log.accept(
          "event", event.plan().name() + (next.isOver() ? " is over" : " round " + next.round()));
      onChange.run();
    }
  }

  private void openBoards(Event event) {
    for (int index : event.unfinished()) {
      EventBoard board = new EventBoard(event.number(), index);
      boolean rated = event.plan().terms().rated();
      if (event.plan().isByDays()) {
        // A game that has just ended is gone from its list only once its pairing has the score.
        if (days.at(event, index).isEmpty() && score(board).isEmpty()) {
          ClubWrite.attempt(
              () ->
                  beginByDays(
                      emptyBoard(event, index), new GameKind(true, rated, board, days.newCode())));
        }
      } else if (!boards.containsKey(board)) {
        ListedMatch game =
            games.add(
                games.nextNumber(),
                emptyBoard(event, index),
                new GameKind(true, rated, board, null));
        Stream.of(Role.values()).map(game::member).forEach(challenges::withdraw);
        games.begin(game);
        adopt(game);
      }
    }
  }

  private void beginByDays(MatchState state, GameKind kind) throws StoreException {
    days.begin(state, kind);
    presence.tell(
        (Member) state.seats().opener(),
        new Notice.Awaited((Member) state.seats().responder(), false));
    onChange.run();
  }

  private static MatchState emptyBoard(Event event, int index) {
    Pairing pairing = event.pairings().get(index);
    Terms terms = event.plan().terms().game();
    MatchState empty =
        MatchState.begin(
            terms, new Seats(event.member(pairing.opener()), event.member(pairing.responder())));
    GameRecord headed =
        empty
            .source()
            .withProperty("EV", event.plan().name())
            .withProperty("RO", String.valueOf(pairing.round()));
    return MatchState.of(empty.opening(), empty.seats(), headed).withClock(terms.clock());
  }

  private void stopRuledDayGames() {
    for (DayGame game :
        dayGames.all().filter(each -> !each.isOver() && each.kind().board() != null).toList()) {
      score(Objects.requireNonNull(game.kind().board()))
          .ifPresent(score -> ClubWrite.attempt(() -> stop(days.open(game.code()).match(), score)));
    }
  }

  private Optional<GameScore> score(EventBoard board) {
    return events.get(board.event()).map(event -> event.pairings().get(board.pairing()).score());
  }

  /** Ends a game to which an arbiter has given a score, unless it is over. */
  private static void stop(Match match, GameScore score) {
    Stream.of(Role.values())
        .filter(role -> score.points(role.other()) == 1)
        .findFirst()
        .ifPresentOrElse(match::forfeit, match::callOff);
  }

  /** A board is kept until its score is in the database, or it would be opened again. */
  private void superviseBoards(int number) {
    Optional<Event> event = events.get(number);
    List<Integer> unfinished = event.map(Event::unfinished).orElse(List.of());
    boolean attended = event.filter(this::isAttended).isPresent();
    boards.forEach(
        (board, game) -> {
          if (board.event() != number) {
            return;
          }
          if (unfinished.contains(board.pairing())) {
            game.callPlayers(games, presence);
            game.forfeitIfDue(ticker.millis(), attended);
          } else {
            score(board).ifPresent(score -> stop(game.game().match(), score));
            boards.remove(board);
          }
        });
  }

  /** With all its players gone, as after a restart, an event stands still. */
  private boolean isAttended(Event event) {
    return event.entrants().stream().anyMatch(each -> !presence.of(each.member()).isEmpty());
  }
}
