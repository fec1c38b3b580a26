package gomoku.lobby;

import gomoku.club.ArbiterAct;
import gomoku.club.Club;
import gomoku.club.DayGame;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.EventPlan;
import gomoku.club.RatingList;
import gomoku.match.Member;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What members ask of events. A member organises one live event at a time, and plays in one; the
 * lock holds that for a key with two connections.
 */
public final class EventRequests {
  /** Anyone can make a key, so this is what bounds the events that have to be looked through. */
  static final int MAX_OPEN = 100;

  /** The events by days that one member may organise at once. */
  static final int MAX_BY_DAYS = 5;

  private final Club club;
  private final Arbiter arbiter;
  private final GamesByDays days;
  private final EventDirector director;
  private final Codes codes;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;

  EventRequests(
      Club club,
      EventDirector director,
      Arbiter arbiter,
      GamesByDays days,
      Codes codes,
      BiConsumer<String, String> log,
      Runnable onChange) {
    this.club = club;
    this.director = director;
    this.arbiter = arbiter;
    this.days = days;
    this.codes = codes;
    this.log = log;
    this.onChange = onChange;
  }

  /** The event, not yet over, that has this code in any case. */
  public Optional<Event> withCode(String typed) {
    String code = Codes.read(typed);
    return open(event -> event.code().equals(code));
  }

  /** The newest, not yet over, that a member organises. */
  public Optional<Event> organisedBy(Member member) {
    return organised(member).reduce((older, newer) -> newer);
  }

  /** The live event in which a member expects to be paired. */
  public Optional<Event> playedBy(Member member) {
    return open(event -> !event.plan().isByDays() && event.isPlaying(member));
  }

  public Arbiter arbiter() {
    return arbiter;
  }

  /** The one that matters most to a member: they play in it, organise it, or are sitting it out. */
  public Optional<Event> of(Member member) {
    return playedBy(member)
        .or(() -> organisedBy(member))
        .or(() -> open(event -> event.indexOf(member).isPresent()));
  }

  /** The game of a pairing, while it is being played. */
  public Optional<ListedMatch> game(EventBoard board) throws StoreException {
    Optional<DayGame> byDays =
        club.events().get(board.event()).flatMap(event -> days.at(event, board.pairing()));
    return byDays.isPresent() ? Optional.of(days.open(byDays.get().code())) : director.game(board);
  }

  /** The organiser is entered too, unless they are playing in another. */
  public synchronized Optional<LobbyRefusal> create(Member organiser, EventPlan plan)
      throws StoreException {
    if (organiser.guest()) {
      return Optional.of(LobbyRefusal.NEEDS_A_KEY);
    }
    if (organised(organiser).filter(other -> other.plan().isByDays() == plan.isByDays()).count()
        >= (plan.isByDays() ? MAX_BY_DAYS : 1)) {
      return Optional.of(LobbyRefusal.ALREADY_ORGANISING);
    }
    if (club.events().open().count() >= MAX_OPEN) {
      return Optional.of(LobbyRefusal.TOO_MANY_EVENTS);
    }
    boolean isBusy =
        plan.isByDays()
            ? days.refusalOfAnother(organiser).isPresent()
            : playedBy(organiser).isPresent();
    List<Entrant> entrants =
        isBusy
            ? List.of()
            : List.of(new Entrant(organiser, rating(organiser, plan), Entrant.Status.PLAYING));
    club.events().create(codes.next(), organiser, plan, entrants);
    log.accept("event", organiser + " created " + plan.name());
    onChange.run();
    return Optional.empty();
  }

  /** Enters a member who has no code: in an open event, or in one that they know. */
  public Optional<LobbyRefusal> enterWithNoCode(Member member, Event event) throws StoreException {
    return event.plan().open() || event.showsCodeTo(member)
        ? enter(member, event)
        : Optional.of(LobbyRefusal.NEEDS_A_CODE);
  }

  /** Enters a member, or brings back one who was sitting out. */
  public synchronized Optional<LobbyRefusal> enter(Member member, Event event)
      throws StoreException {
    if (member.guest()) {
      return Optional.of(LobbyRefusal.NEEDS_A_KEY);
    }
    if (clashes(club, member, event)) {
      return Optional.of(LobbyRefusal.IN_AN_EVENT);
    }
    Optional<LobbyRefusal> noRoom = days.refusalOfAnother(member);
    if (noRoom.isPresent() && event.plan().isByDays() && event.indexOf(member).isEmpty()) {
      return noRoom;
    }
    change(event, it -> it.entered(member, rating(member, it.plan())));
    Event after = club.events().get(event.number()).orElseThrow();
    if (after.hasStatus(member, Entrant.Status.WITHDRAWN)) {
      return Optional.of(LobbyRefusal.WITHDRAWN);
    }
    return after.isPlaying(member) ? Optional.empty() : Optional.of(LobbyRefusal.ENTRIES_CLOSED);
  }

  /** Takes a member out of an event's rounds to come. A game that they have begun goes on. */
  public void leave(Member member, Event event) throws StoreException {
    change(event, it -> it.left(member));
  }

  /** Begins an event, or lifts a hold, or cuts short the break between two of its rounds. */
  public Optional<LobbyRefusal> start(LobbyConnection by, Event event) throws StoreException {
    if (!Arbiter.mayDirect(by, event)) {
      return Optional.of(LobbyRefusal.NOT_THE_ORGANISER);
    }
    if (event.stage() == Event.Stage.GATHERING
        && event.entrants().stream().filter(Entrant::active).count() < 2) {
      return Optional.of(LobbyRefusal.TOO_FEW_ENTRANTS);
    }
    if (event.isHeld()) {
      arbiter.act(by, event.number(), ArbiterAct.Kind.RELEASE, null);
    }
    change(event, Event::begun);
    director.skipBreak(event);
    return Optional.empty();
  }

  /** Pairs no more rounds. The games that are being played still count. */
  public Optional<LobbyRefusal> end(LobbyConnection by, Event event) throws StoreException {
    return arbiter.act(by, event.number(), ArbiterAct.Kind.END, null);
  }

  /** Whether an event is live, and the member plays in another that is. */
  static boolean clashes(Club club, Member member, Event event) {
    return !event.plan().isByDays()
        && club.events()
            .open()
            .anyMatch(
                other ->
                    other.number() != event.number()
                        && !other.plan().isByDays()
                        && other.isPlaying(member));
  }

  void leaveAll(Member member) throws StoreException {
    for (Event event : club.events().open().filter(it -> it.isPlaying(member)).toList()) {
      leave(member, event);
    }
  }

  EventDirector director() {
    return director;
  }

  private void change(Event event, UnaryOperator<Event> step) throws StoreException {
    club.events().change(event.number(), step);
    onChange.run();
  }

  private int rating(Member member, EventPlan plan) {
    return club.ratings().of(member, RatingList.of(plan.terms().game())).rating().rounded();
  }

  private Stream<Event> organised(Member member) {
    return club.events().open().filter(event -> event.organiser().is(member));
  }

  private Optional<Event> open(Predicate<Event> wanted) {
    return club.events().open().filter(wanted).findFirst();
  }
}
