package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.EventPlan;
import gomoku.match.Member;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What members ask of events. A member organises one at a time, and plays in one at a time; the
 * lock holds that for a key with two connections.
 */
public final class EventRequests {
  /** Anyone can make a key, so this is what bounds the events that have to be looked through. */
  static final int MAX_OPEN = 100;

  private final Club club;
  private final EventDirector director;
  private final Codes codes;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;

  EventRequests(
      Club club,
      EventDirector director,
      Codes codes,
      BiConsumer<String, String> log,
      Runnable onChange) {
    this.club = club;
    this.director = director;
    this.codes = codes;
    this.log = log;
    this.onChange = onChange;
  }

  /** The event, not yet over, that has this code in any case. */
  public Optional<Event> withCode(String typed) {
    String code = Codes.read(typed);
    return open(event -> event.code().equals(code));
  }

  public Optional<Event> organisedBy(Member member) {
    return open(event -> event.organiser().is(member));
  }

  /** The event in which a member expects to be paired. */
  public Optional<Event> playedBy(Member member) {
    return open(event -> event.isPlaying(member));
  }

  /** The one that matters most to a member: they play in it, organise it, or are sitting it out. */
  public Optional<Event> of(Member member) {
    return playedBy(member)
        .or(() -> organisedBy(member))
        .or(() -> open(event -> event.indexOf(member).isPresent()));
  }

  /** The game of a pairing, while it is being played. */
  public Optional<ListedMatch> game(EventBoard board) {
    return director.game(board);
  }

  /** The organiser is entered too, unless they are playing in another. */
  public synchronized Optional<LobbyRefusal> create(Member organiser, EventPlan plan)
      throws StoreException {
    if (organiser.guest()) {
      return Optional.of(LobbyRefusal.NEEDS_A_KEY);
    }
    if (organisedBy(organiser).isPresent()) {
      return Optional.of(LobbyRefusal.ALREADY_ORGANISING);
    }
    if (club.events().open().count() >= MAX_OPEN) {
      return Optional.of(LobbyRefusal.TOO_MANY_EVENTS);
    }
    List<Entrant> entrants =
        playedBy(organiser).isPresent()
            ? List.of()
            : List.of(new Entrant(organiser, rating(organiser, plan), true));
    club.events().create(codes.next(), organiser, plan, entrants);
    log.accept("event", organiser + " created " + plan.name());
    onChange.run();
    return Optional.empty();
  }

  /** Enters a member, or brings back one who was sitting out. */
  public synchronized Optional<LobbyRefusal> enter(Member member, Event event)
      throws StoreException {
    if (member.guest()) {
      return Optional.of(LobbyRefusal.NEEDS_A_KEY);
    }
    if (playedBy(member).filter(other -> other.number() != event.number()).isPresent()) {
      return Optional.of(LobbyRefusal.IN_AN_EVENT);
    }
    change(event, it -> it.entered(member, rating(member, it.plan())));
    return playedBy(member).isPresent()
        ? Optional.empty()
        : Optional.of(LobbyRefusal.ENTRIES_CLOSED);
  }

  /** Takes a member out of the rounds to come. A game that they have begun goes on. */
  public void leave(Member member) throws StoreException {
    Optional<Event> event = playedBy(member);
    if (event.isPresent()) {
      change(event.get(), it -> it.left(member));
    }
  }

  /** Begins an event, or cuts short the break between two of its rounds. */
  public Optional<LobbyRefusal> start(LobbyConnection by, Event event) throws StoreException {
    if (!mayDirect(by, event)) {
      return Optional.of(LobbyRefusal.NOT_THE_ORGANISER);
    }
    if (event.entrants().size() < 2) {
      return Optional.of(LobbyRefusal.TOO_FEW_ENTRANTS);
    }
    change(event, Event::begun);
    director.skipBreak(event);
    return Optional.empty();
  }

  /** Pairs no more rounds. The games that are being played still count. */
  public Optional<LobbyRefusal> end(LobbyConnection by, Event event) throws StoreException {
    if (!mayDirect(by, event)) {
      return Optional.of(LobbyRefusal.NOT_THE_ORGANISER);
    }
    change(event, Event::ended);
    log.accept("event", by.member() + " ended " + event.plan().name());
    return Optional.empty();
  }

  public static boolean mayDirect(LobbyConnection connection, Event event) {
    return connection.isAdmin() || event.organiser().is(connection.member());
  }

  EventDirector director() {
    return director;
  }

  private void change(Event event, UnaryOperator<Event> step) throws StoreException {
    club.events().change(event.number(), step);
    onChange.run();
  }

  private int rating(Member member, EventPlan plan) {
    return club.ratings().of(member, plan.terms().game().rule()).rating().rounded();
  }

  private Optional<Event> open(Predicate<Event> wanted) {
    return club.events().open().filter(wanted).findFirst();
  }
}
