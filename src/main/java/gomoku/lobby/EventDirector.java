package gomoku.lobby;

import gomoku.club.ClubTerms;
import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.Events;
import gomoku.club.GameKind;
import gomoku.club.Pairing;
import gomoku.match.MatchState;
import gomoku.match.Seats;
import gomoku.match.Ticker;
import gomoku.record.GameRecord;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Runs the events that have begun. A few times a second it compares each with the database, and
 * does whatever is due: so a restart, or a write that failed, needs no way back of its own. No
 * player waits for its lock.
 */
final class EventDirector {
  private static final long TICK_MILLIS = 250;

  private final Events events;
  private final ListedMatches games;
  private final Challenges challenges;
  private final Presence presence;
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;
  private final Map<EventBoard, EventAttendance> boards = new ConcurrentHashMap<>();

  /** For each event that is between rounds, when the next is due. */
  private final Map<Integer, Long> breakEnds = new ConcurrentHashMap<>();

  private final AtomicBoolean tickDue = new AtomicBoolean();
  private boolean stopped;

  EventDirector(
      Events events,
      ListedMatches games,
      Challenges challenges,
      Presence presence,
      Ticker ticker,
      BiConsumer<String, String> log,
      Runnable onChange) {
    this.events = events;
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

  @SuppressWarnings("FutureReturnValueIgnored") // A tick that comes after a stop does nothing.
  void wake() {
    if (tickDue.compareAndSet(false, true)) {
      ticker.after(TICK_MILLIS, this::tick);
    }
  }

  synchronized void stop() {
    stopped = true;
  }

  private synchronized void tick() {
    tickDue.set(false);
    List<Event> running =
        events.open().filter(event -> event.stage() == Event.Stage.RUNNING).toList();
    if (stopped || (running.isEmpty() && boards.isEmpty())) {
      return;
    }
    wake();
    running.forEach(this::advanceIfDue);
    events.open().forEach(this::openBoards);
    boards.keySet().stream()
        .map(EventBoard::event)
        .distinct()
        .toList()
        .forEach(this::superviseBoards);
  }

  private void advanceIfDue(Event event) {
    long now = ticker.millis();
    boolean isLast = event.round() >= event.rounds();
    if (!event.isBetweenRounds() || !(isLast || isAttended(event))) {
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
      if (!boards.containsKey(board)) {
        Pairing pairing = event.pairings().get(index);
        ClubTerms terms = event.plan().terms();
        MatchState empty =
            MatchState.begin(
                terms.game(),
                new Seats(event.member(pairing.opener()), event.member(pairing.responder())));
        GameRecord headed =
            empty
                .source()
                .withProperty("EV", event.plan().name())
                .withProperty("RO", String.valueOf(pairing.round()));
        MatchState state =
            MatchState.of(empty.opening(), empty.seats(), headed).withClock(terms.game().clock());
        ListedMatch game =
            games.add(games.nextNumber(), state, new GameKind(true, terms.rated(), board));
        Stream.of(Role.values()).map(game::member).forEach(challenges::withdraw);
        games.begin(game);
        adopt(game);
      }
    }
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
          if (unfinished.contains(board.pairing()) || !game.game().match().state().isOver()) {
            game.callPlayers(games, presence);
            game.forfeitIfDue(ticker.millis(), attended);
          } else {
            boards.remove(board);
          }
        });
  }

  /** With all its players gone, as after a restart, an event stands still. */
  private boolean isAttended(Event event) {
    return event.entrants().stream().anyMatch(each -> !presence.of(each.member()).isEmpty());
  }
}
