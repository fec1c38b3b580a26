package gomoku.ui.line;

import gomoku.coach.Phrases;
import gomoku.coach.Threats;
import gomoku.match.Denial;
import gomoku.match.Event;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Saving;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Role;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.ui.Opened;
import gomoku.ui.Status;
import gomoku.ui.Words;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;

/** The match in hand: it tells each change in turn, and waits for the computer. */
final class Sitting {
  private final Dialogue dialogue;
  private final Store store;
  private final BlockingQueue<Change> changes = new LinkedBlockingQueue<>();
  private Match match;
  private Saving told = new Saving.Saved();

  private record Change(Event event, MatchState state) {}

  Sitting(Dialogue dialogue, Store store, Match match) {
    this.dialogue = dialogue;
    this.store = store;
    this.match = match;
  }

  Match match() {
    return match;
  }

  MatchState state() {
    return match.state();
  }

  void begin(Match next) {
    begin(new Opened(next, List.of()));
  }

  void begin(Opened opened) {
    match.close();
    changes.clear();
    match = opened.match();
    MatchState state = match.state();
    int size = state.game().size();
    dialogue.say(
        "%dx%d%s. %s. %s against %s."
            .formatted(
                size,
                size,
                state.swap2().isPresent() ? " with Swap2" : "",
                Words.rule(state.game().rule()),
                player(state, Role.OPENER),
                player(state, Role.RESPONDER).replaceFirst("^You\\b", "you")));
    dialogue.say(opened.notes());
    show(state, "");
    listen();
  }

  /** Sets the match going, and waits for the computer if it is to move. */
  void listen() {
    boolean waits = state().isComputersTurn();
    match.skipPauses();
    match.start((event, after) -> changes.add(new Change(event, after)));
    if (waits) {
      follow();
    }
  }

  /** Tells how a request went, and then whatever the computer does about it. */
  void report(Optional<Denial> denial) {
    if (denial.isEmpty()) {
      follow();
      return;
    }
    boolean repeats = denial.get() == Denial.Untimely.CHOICE_DUE;
    dialogue.say(repeats ? "" : Words.denial(denial.get()), prompt(state()));
  }

  /** Prints a position, then what led to it and what is due. */
  void show(MatchState state, String happened) {
    Game game = state.game();
    boolean personToPlay = state.awaitsOrdinaryMove();
    Threats threats =
        personToPlay && store.get(Setting.MARKS)
            ? Threats.of(game, Words.names(state))
            : Threats.NONE;
    dialogue.say(Diagram.of(game, threats));
    warn();
    List<Point> forbidden = personToPlay ? game.forbidden() : List.of();
    if (!forbidden.isEmpty()) {
      String points = forbidden.stream().map(Phrases::point).collect(Collectors.joining(", "));
      dialogue.say("Forbidden to x (" + Diagram.FORBIDDEN + "): " + points + ".");
    }
    dialogue.say(happened, prompt(state), threats.sentence());
  }

  /** Says, once, each thing that has gone wrong with the data folder. */
  void warn() {
    Saving saving = match.saving();
    if (saving instanceof Saving.Failed failed && !saving.equals(told)) {
      dialogue.say("Warning:", failed.reason());
    }
    told = saving;
    store.takeNotices().forEach(notice -> dialogue.say("Warning:", notice));
  }

  private void follow() {
    Change change;
    do {
      change = nextChange();
      tell(change.event(), change.state());
    } while (change.state().isComputersTurn() && change.event() != Event.STALLED);
  }

  private void tell(Event event, MatchState state) {
    if (event == Event.STALLED) {
      dialogue.say(Status.happened(event, state));
      return;
    }
    show(state, Status.happened(event, state));
    boolean replied = state.seats().computer().isPresent() && !state.isComputersTurn();
    if (event == Event.PLAYED && replied && store.get(Setting.BELL)) {
      dialogue.ring();
    }
    if (event == Event.PLAYED && replied && store.get(Setting.REMARKS)) {
      String name = Words.name(state.seats().computer().orElseThrow().skill());
      Words.remark(state).ifPresent(remark -> dialogue.say(name + " says: \"" + remark + "\""));
    }
    if (state.game().isOver()) {
      dialogue.say(score(state), Status.suggestion(state, store.progress()).orElse(""));
      dialogue.say("Type review, undo, rematch, new or quit.");
    }
  }

  private Change nextChange() {
    try {
      return changes.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static String prompt(MatchState state) {
    int options = state.isComputersTurn() ? 0 : state.options().size();
    return Status.next(state)
        + (options == 0 ? "" : options == 2 ? " Type x or o." : " Type x, o or two.");
  }

  private static String player(MatchState state, Role role) {
    String title = Words.title(state, role);
    return state
        .side(role)
        .filter(side -> !title.equals("Player " + side))
        .map(side -> title + " as " + side)
        .orElse(title);
  }

  private static String score(MatchState state) {
    return "Score: %s %d, %s %d."
        .formatted(
            Words.name(state, Role.OPENER),
            state.wins(Role.OPENER),
            Words.name(state, Role.RESPONDER),
            state.wins(Role.RESPONDER));
  }
}
