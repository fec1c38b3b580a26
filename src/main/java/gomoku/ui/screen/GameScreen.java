package gomoku.ui.screen;

import gomoku.coach.Phrases;
import gomoku.match.Event;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Saving;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Role;
import gomoku.store.Setting;
import gomoku.terminal.Input;
import gomoku.ui.Status;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Flourish;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Swap2Menu;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Shows a match as it goes on. What its keys do is in {@link GameActions}. */
final class GameScreen implements Screen {
  private static final long SECOND = 1000;

  /** A Space that was meant for the board should not pick from the menu that has just come up. */
  private static final long MENU_GUARD_MILLIS = 300;

  private record Change(Event event, MatchState state) {}

  private final Navigator navigator;
  private final Window window;
  private final Match match;
  private final Queue<Change> changes = new ConcurrentLinkedQueue<>();
  private final Cursor cursor = new Cursor();
  private final Menu menu = new Menu();
  private final News news = new News();
  private final Flourish flourish;
  private final GameActions actions;
  private MatchState state;
  private Advice advice;
  private Inquest inquest;
  private Saving saving = new Saving.Saved();
  private String remark = "";
  private long guardedUntil = Long.MIN_VALUE;
  private boolean ticking;

  GameScreen(Navigator navigator, Match match, List<String> notes) {
    this.navigator = navigator;
    this.window = navigator.window();
    this.match = match;
    this.flourish = new Flourish(window);
    this.state = match.state();
    this.advice = new Advice(state);
    this.inquest = new Inquest(navigator, this, state, news);
    this.actions = new GameActions(navigator, match, news, cursor, this);
    notes.forEach(news::add);
    match.start(
        (event, next) -> {
          changes.add(new Change(event, next));
          window.post(this::catchUp);
        });
  }

  /** Adds the title and the two players, with the score that the whole match has reached. */
  static void introduce(GameView view, MatchState shown, MatchState whole) {
    Game game = shown.game();
    view.title(Words.size(game), Words.rule(game.rule()));
    for (Role role : Role.values()) {
      view.player(
          whole.side(role).orElse(null),
          Words.title(whole, role),
          Words.count(whole.wins(role), "win"),
          !game.isOver() && shown.actor() == role);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    catchUp();
    Game game = state.game();
    boolean threats = navigator.store().get(Setting.MARKS);
    long seconds = state.isComputersTurn() ? match.turnMillis() / SECOND : 0;
    GameView view = new GameView(game).flourish(flourish);
    introduce(view, state, state);
    noteSaving(view);
    if (!remark.isEmpty()) {
      String speaker = Words.name(state.seats().computer().orElseThrow().skill());
      view.aside(speaker + " says", "\"" + remark + "\"");
    }
    actions.all().forEach(canvas::bind);
    String waiting = inquest.isAwaited() ? inquest.progress() : "";
    if (game.isOver()) {
      GameOver over = new GameOver(navigator, state, actions, inquest);
      over.describe(view, menu);
      view.status(
          Words.sentences(Status.next(state), news.text(), over.suggestion(), waiting), over.ink());
      view.keys(actions.barForMenu());
    } else if (!state.options().isEmpty() && !state.isComputersTurn()) {
      Swap2Menu.offer(view, menu, state.options(), actions::choose);
      view.moves();
      view.status(Words.sentences(news.text(), Status.next(state)), news.ink())
          .keys(actions.barForMenu());
    } else {
      advice.mark(view, threats);
      view.cursor(cursor, actions::place);
      view.moves(game.moveCount() == 0 ? "Moves" : "Moves: B browses", game, actions::browse);
      view.legend("Marks", legend(threats));
      String next = Status.next(state) + (seconds > 0 ? " " + seconds + " s" : "");
      view.status(
          Words.sentences(news.text(), next, advice.sentence(threats), waiting), news.ink());
      view.keys(actions.bar(seconds > 0));
    }
    view.draw(canvas);
    if (window.now() < guardedUntil) {
      canvas.bind(Action.of("[Space]", () -> {}).or(Input.Key.ENTER));
    }
    if (state.isComputersTurn() && !ticking) {
      ticking = true;
      window.after(SECOND - match.turnMillis() % SECOND, () -> ticking = false);
    }
  }

  @Override
  public boolean handle(Input input) {
    if (input instanceof Input.Paste) {
      actions.prompt().handle(input);
      return true;
    }
    // Lag can split an arrow into Esc and letters, so Esc must not leave the game.
    return input == Input.Key.ESCAPE;
  }

  @Override
  public void onClose() {
    advice.cancel();
    inquest.cancel();
    match.close();
  }

  Advice advice() {
    return advice;
  }

  Inquest inquest() {
    return inquest;
  }

  private void catchUp() {
    for (Change change = changes.poll(); change != null; change = changes.poll()) {
      apply(change.event(), change.state());
    }
    navigator.store().takeNotices().forEach(news::addWarning);
    Saving now = match.saving();
    if (now instanceof Saving.Failed failed && !(saving instanceof Saving.Failed)) {
      news.addWarning(failed.reason());
    }
    saving = now;
  }

  private void apply(Event event, MatchState next) {
    boolean forward = event == Event.PLAYED || event == Event.CHOSE || event == Event.STALLED;
    boolean byComputer = forward && state.isComputersTurn();
    state = next;
    advice.cancel();
    inquest.cancel();
    advice = new Advice(next);
    inquest = new Inquest(navigator, this, next, news);
    menu.select(0);
    news.report(event, next, byComputer);
    boolean over = next.game().isOver();
    if (byComputer || over || !forward) {
      boolean speaks = event == Event.PLAYED && navigator.store().get(Setting.REMARKS);
      remark = speaks ? Words.remark(next).orElse("") : "";
    }
    if (byComputer && !next.isComputersTurn()) {
      window.bell();
    }
    if (over && event == Event.PLAYED) {
      guardedUntil = window.now() + MENU_GUARD_MILLIS;
      window.after(MENU_GUARD_MILLIS, () -> {});
      if (navigator.store().get(Setting.FLOURISH)) {
        flourish.start();
      }
    }
    // A server's engines are shared, so there a review waits to be asked for.
    if (over && byComputer && navigator.player().hostPaths()) {
      inquest.start();
    }
  }

  private void noteSaving(GameView view) {
    if (saving instanceof Saving.Failed) {
      view.note("NOT SAVED", Ink.WARNING);
    } else {
      view.note(saving instanceof Saving.Off ? "Guest: not kept" : "Autosaved", Ink.FAINT);
    }
  }

  private List<Action> legend(boolean threats) {
    Point last = state.game().lastMove().map(Move::point).orElse(null);
    List<Action> rows = new ArrayList<>();
    rows.add(Action.note("[ ] cursor " + Phrases.point(cursor.on(state.game().board()))));
    rows.add(Action.note("( ) last move" + (last == null ? "" : " " + Phrases.point(last))));
    if (!advice.legend(threats).isEmpty()) {
      rows.add(Action.note(advice.legend(threats)));
    }
    rows.add(Action.of("[!] threats: " + (threats ? "on" : "off"), actions::toggleThreats));
    return rows;
  }
}
