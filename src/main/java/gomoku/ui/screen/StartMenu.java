package gomoku.ui.screen;

import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.store.Progress;
import gomoku.terminal.Input;
import gomoku.ui.Saved;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The first screen: what to do on the left, and the terms of the next game on the right. */
final class StartMenu implements Screen {
  private static final List<String> LOGO =
      List.of(
          "  ____   ___   __  __   ___   _  __ _   _ ",
          " / ___| / _ \\ |  \\/  | / _ \\ | |/ /| | | |",
          "| |  _ | | | || |\\/| || | | || ' / | | | |",
          "| |_| || |_| || |  | || |_| || . \\ | |_| |",
          " \\____| \\___/ |_|  |_| \\___/ |_|\\_\\ \\___/ ");

  /** Where each letter of the logo starts, and where the last one ends. */
  private static final List<Integer> LETTERS = List.of(0, 7, 14, 22, 29, 35, 42);

  private static final int TERMS_COLUMNS = 31;
  private static final int TWO_PANES_FROM = 56;
  private static final int DETAILS_FROM = 74;

  private final Navigator navigator;
  private final Window window;
  private final NextGame next;
  private final List<Function<Window, Action>> extras;
  private final String notice;
  private final Menu menu = new Menu();
  private boolean stale;
  private @Nullable MatchState unfinished;
  private String warning = "";

  StartMenu(Navigator navigator, List<Function<Window, Action>> extras, String notice) {
    this.navigator = navigator;
    this.window = navigator.window();
    this.next = new NextGame(navigator);
    this.extras = extras;
    this.notice = notice;
  }

  // The saved games are read only if the menu is really drawn, not on the way to a game.
  @Override
  public void onShow() {
    stale = true;
  }

  @Override
  public void draw(Canvas canvas) {
    if (stale) {
      refresh();
    }
    List<String> notices = navigator.store().takeNotices();
    if (!notices.isEmpty()) {
      warning = String.join(" ", notices);
    }
    List<Action> items = new ArrayList<>(items(canvas.columns() >= DETAILS_FROM));
    int split = items.size();
    items.addAll(next.choices());
    Runnable otherPane = () -> menu.select(menu.selected() < split ? split : 0);
    List<Action> keys =
        List.of(
            Action.note("Up/Down choose"),
            Action.note(menu.selected() < split ? "Enter or click: go" : "Left/Right change"),
            Action.of(menu.selected() < split ? "[Tab] Set up the game" : "[Tab] Back", otherPane));
    Canvas page =
        warning.isEmpty()
            ? canvas.page("", menu.help(items), Ink.PLAIN, keys)
            : canvas.page("", warning, Ink.WARNING, keys);
    Canvas body = page.below(drawTitle(page, page.rows() - split - 2));
    if (body.columns() < TWO_PANES_FROM || body.rows() < split + 2) {
      menu.draw(body, items);
    } else {
      drawPanes(body.area(0, 0, body.columns(), split + 2), items, split);
      canvas.bindSpare(Input.Key.RIGHT, "dl", otherPane);
    }
    canvas.bind(Action.of("[Q]", window::askToQuit));
  }

  private void refresh() {
    stale = false;
    warning = "";
    MatchState before = unfinished;
    unfinished =
        navigator
            .unfinished()
            .map(Match::state)
            .or(() -> navigator.player().shelf().latest().map(Saved::state))
            .orElse(null);
    if (unfinished != before) {
      menu.select(0);
    }
  }

  private List<Action> items(boolean detailed) {
    Progress progress = navigator.store().progress();
    List<Action> items = new ArrayList<>();
    if (unfinished != null) {
      items.add(
          Action.of("[C]ontinue", this::resume)
              .withDetail(Words.summary(unfinished))
              .withHelp("Carry on where you left off: " + Words.summary(unfinished) + "."));
    }
    items.add(
        Action.of("[P]lay the computer", next::playComputer)
            .withHelp("Start a game against " + next.opponent().name() + "."));
    items.add(
        Action.of("[T]wo players", next::playEachOther)
            .withHelp("Two people take turns at this keyboard."));
    extras.forEach(extra -> items.add(extra.apply(window)));
    items.add(
        Action.of("Pu[Z]zles", navigator::puzzles)
            .withDetail(progress.solved().isEmpty() ? "" : progress.solved().size() + " solved")
            .withHelp("Find the forced win."));
    items.add(
        Action.of("[?] How to play", navigator::lessons)
            .withHelp("New to Gomoku? A few short lessons, played on the board."));
    items.add(
        Action.of("[O]pen a game", () -> window.push(new OpenScreen(navigator)))
            .withHelp("Your saved games, or a record from another program."));
    items.add(
        Action.of("Pro[G]ress", () -> window.push(new ProgressScreen(navigator)))
            .withHelp("Meet the eight opponents, and see how you have done against each."));
    items.add(
        Action.of("S[E]ttings", () -> window.push(new SettingsScreen(navigator)))
            .withHelp("Colours, threat marks, remarks, the bell and the mouse."));
    items.add(Action.of("[Q]uit", window::quit).withHelp("Leave Gomoku."));
    return detailed ? items : items.stream().map(item -> item.withDetail("")).toList();
  }

  private void resume() {
    navigator
        .unfinished()
        .ifPresentOrElse(
            navigator::play,
            () ->
                navigator.open(
                    navigator.player().matches()::resumeLatest, reason -> warning = reason));
  }

  /** Draws as grand a title as fits in so many rows, and returns the rows taken. */
  private int drawTitle(Canvas page, int room) {
    String line = notice.isEmpty() ? "Five in a row wins." : notice;
    Ink ink = notice.isEmpty() ? Ink.PLAIN : Ink.WARNING;
    int width = LOGO.get(0).length();
    if (room <= LOGO.size() || page.columns() < width) {
      int top = room > 3 ? 1 : 0;
      page.putCentred(top, "G O M O K U", Ink.KEY);
      page.putCentred(top + 1, line, ink);
      return top + (room > 2 ? 3 : 2);
    }
    int top = room > LOGO.size() + 3 ? 1 : 0;
    int left = (page.columns() - width) / 2;
    for (int row = 0; row < LOGO.size(); row++) {
      for (int letter = 0; letter + 1 < LETTERS.size(); letter++) {
        String part = LOGO.get(row).substring(LETTERS.get(letter), LETTERS.get(letter + 1));
        page.put(left + LETTERS.get(letter), top + row, part, letter % 2 == 0 ? Ink.X : Ink.O);
      }
    }
    int gap = room > LOGO.size() + 2 ? 1 : 0;
    page.putCentred(top + LOGO.size() + gap, line, ink);
    return Math.min(room, top + LOGO.size() + gap + 2);
  }

  private void drawPanes(Canvas box, List<Action> items, int split) {
    int divider = box.columns() - TERMS_COLUMNS - 2;
    int last = box.rows() - 1;
    box.heading(0, "");
    box.heading(last, "");
    box.area(divider + 1, 0, TERMS_COLUMNS, 1).heading(0, "Next game");
    for (int row = 0; row <= last; row++) {
      for (int column : List.of(0, divider, box.columns() - 1)) {
        box.put(column, row, row == 0 || row == last ? "+" : "|", Ink.FAINT);
      }
    }
    menu.draw(box.area(2, 1, divider - 2, split), items, 0, split);
    Canvas terms = box.area(divider + 2, 1, TERMS_COLUMNS - 2, split);
    menu.draw(terms, items, split, items.size());
    terms
        .area(2, items.size() - split + 1, terms.columns(), terms.rows())
        .paragraph(0, next.opponent().description(), Ink.FAINT);
  }
}
