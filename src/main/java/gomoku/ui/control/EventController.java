package gomoku.ui.control;

import gomoku.club.ClubTerms;
import gomoku.club.Event;
import gomoku.club.EventPlan;
import gomoku.club.Events;
import gomoku.lobby.EventRequests;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyRefusal;
import gomoku.match.Member;
import gomoku.store.StoreException;
import gomoku.ui.TermField;
import gomoku.ui.TypedClubTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.CommandTable;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.EventWords;
import gomoku.ui.words.RefusalWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Making, entering, running and following events. */
public final class EventController {
  /** What the screen and line mode each show in their own way. */
  public interface Display {
    /** Shows an event that the player has asked for, made or entered. */
    void showEvent(int number);
  }

  private static final int PAST_EVENTS = 30;
  private static final String NO_EVENT =
      "You are in no event. Type create to make one, or join and a code to enter one.";

  private final FrontEnd front;
  private final LobbyConnection lobby;
  private final EventRequests events;
  private final Supplier<ClubTerms> terms;
  private final Display display;

  EventController(
      FrontEnd front, LobbyConnection lobby, Supplier<ClubTerms> terms, Display display) {
    this.front = front;
    this.lobby = lobby;
    this.events = lobby.events();
    this.terms = terms;
    this.display = display;
  }

  /** Those that are open, and then the latest that are over. */
  public List<Event> all() {
    Events all = lobby.club().events();
    return Stream.concat(all.open(), all.past().limit(PAST_EVENTS)).toList();
  }

  public Event get(int number) {
    return lobby.club().events().get(number).orElseThrow();
  }

  /** The player's own, if they have one that is not over. */
  public Optional<Event> own() {
    return events.of(lobby.member());
  }

  /** The event with a typed number or code; with none, the player's own, or their latest. */
  public Event named(String text) throws CommandException {
    return text.isEmpty() ? latest() : numbered(text);
  }

  public EventWords words(Event event) {
    return new EventWords(event, lobby.club().names());
  }

  public String status(Event event) {
    return words(event).status(lobby.member());
  }

  /** What a new event is until the player changes it. */
  public EventPlan plan() {
    return EventPlan.on(terms.get());
  }

  /** An event that is given no name is called after its organiser. */
  public String name(EventPlan plan) {
    return plan.name().isEmpty()
        ? lobby.club().names().shown(lobby.member()) + "'s " + EventWords.format(plan.format())
        : plan.name();
  }

  Command create() {
    return Command.of(
        "create",
        "[TERMS]",
        "make an event: create swiss rounds 5 renju 5+3 name Friday",
        text -> create(TypedClubTerms.event(text, plan())));
  }

  Command standings() {
    return Command.of(
            "standings",
            "[N]",
            "the table and the round, of your event or another",
            text -> display.showEvent(named(text).number()))
        .alias("event");
  }

  public void create(EventPlan plan) throws CommandException, StoreException {
    if (plan.terms().game().clock() == null) {
      throw new CommandException(
          "An event needs a clock, so that every round ends. Choose one, such as 10+5.");
    }
    EventPlan checked =
        plan.withName(name(plan))
            .with(plan.terms().with(TermField.checked(plan.terms().game(), List.of())));
    LobbyRefusals.check(lobby.countRequest());
    LobbyRefusals.check(events.create(lobby.member(), checked));
    events.organisedBy(lobby.member()).map(Event::number).ifPresent(display::showEvent);
  }

  /** What the player can do to one event. */
  public List<Command> actions(Event event) {
    Member you = lobby.member();
    boolean directs = EventRequests.mayDirect(lobby, event) && !event.isOver();
    String notYours =
        event.isOver() ? "That event is over." : RefusalWords.of(LobbyRefusal.NOT_THE_ORGANISER);
    boolean mayReturn =
        !event.isOver() && (event.indexOf(you).isPresent() || event.organiser().is(you));
    return List.of(
        Command.of("start", "begin your event, or its next round, now", () -> start(event))
            .label(event.round() == 0 ? "start" : "next round now")
            .onlyIf(directs, notYours)
            .onlyIf(event.unfinished().isEmpty(), "The round is still being played."),
        Command.of("leave", "sit out the rest of your event", this::leave)
            .confirm("Leave the event?")
            .onlyIf(event.isPlaying(you), "You are not playing in that event."),
        Command.of("rejoin", "be paired in your event again", () -> enter(event))
            .onlyIf(!event.isPlaying(you), "You are in the event already.")
            .onlyIf(mayReturn, "To enter an event, type join and its code."),
        Command.of("end", "end your event early", () -> end(event))
            .label("end it")
            .confirm("End this event for everyone? It cannot be started again.")
            .onlyIf(directs, notYours));
  }

  /** The words of the lobby, where an action is meant for the player's own event. */
  List<Command> commands() {
    List<Command> all = new ArrayList<>(List.of(create(), standings()));
    if (lobby.isAdmin()) {
      all.add(forAnyEvent("start", "begin any event, or its next round, now"));
      all.add(forAnyEvent("end", "end any event early"));
    }
    own().map(this::actions).ifPresent(all::addAll);
    events.organisedBy(lobby.member()).map(this::actions).ifPresent(all::addAll);
    for (String word : List.of("start", "leave", "rejoin", "end")) {
      all.add(Command.of(word, "", () -> {}).onlyIf(false, NO_EVENT));
    }
    return all;
  }

  void enter(Event event) throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    LobbyRefusals.check(events.enter(lobby.member(), event));
    display.showEvent(event.number());
  }

  /** An admin's action on the event with a number, which is refused as the organiser's would be. */
  private Command forAnyEvent(String word, String help) {
    return Command.of(
        word,
        "[N]",
        help,
        text -> new CommandTable(actions(named(text))).forLine(word).orElseThrow().run(""));
  }

  private void start(Event event) throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    LobbyRefusals.check(events.start(lobby, event));
  }

  private void leave() throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    events.leave(lobby.member());
    front.sayWorking("You have left the event.");
  }

  private void end(Event event) throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    LobbyRefusals.check(events.end(lobby, event));
    front.sayWorking("You have ended " + event.plan().name() + ".");
  }

  private Event latest() throws CommandException {
    return own()
        .or(
            () ->
                all().stream()
                    .filter(event -> event.indexOf(lobby.member()).isPresent())
                    .findFirst())
        .orElseThrow(
            () ->
                new CommandException(
                    "You are in no event. Add the number of one; events lists them."));
  }

  private Event numbered(String text) throws CommandException {
    return events
        .withCode(text)
        .or(
            () ->
                text.matches("\\d{1,9}")
                    ? lobby.club().events().get(Integer.parseInt(text))
                    : Optional.empty())
        .orElseThrow(
            () ->
                new CommandException(
                    "There is no event " + TypedText.quoted(text) + ". Type events for a list."));
  }
}
