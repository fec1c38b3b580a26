package gomoku.ui.screen;

import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.ui.Matches;
import gomoku.ui.Saved;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Confirm;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Prompt;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;

/** The saved games, newest first, and the ways to a file or a pasted record. */
final class OpenScreen implements Screen {
  /** Each game listed has to be read, so a long list comes in batches. */
  private static final int BATCH = 50;

  private final Navigator navigator;
  private final Window window;
  private final Matches matches;
  private final Menu menu = new Menu();
  private List<Saved> games = List.of();
  private int limit = BATCH;
  private String warning = "";

  OpenScreen(Navigator navigator) {
    this.navigator = navigator;
    this.window = navigator.window();
    this.matches = navigator.player().matches();
    load();
  }

  @Override
  public void draw(Canvas canvas) {
    boolean local = navigator.player().hostPaths();
    List<Action> rows = new ArrayList<>();
    for (Saved game : games) {
      rows.add(
          Action.item(
                  game.when() + "  " + game.summary(),
                  () -> navigator.open(() -> matches.resume(game), this::warn))
              .withHelp(game.state() == null ? game.summary() : "Enter or a click opens it."));
    }
    if (games.size() == limit) {
      rows.add(Action.item("Older games...", this::showOlder));
    }
    List<Action> keys = new ArrayList<>();
    if (local) {
      keys.add(Action.of("[B]rowse files", () -> window.push(new FileScreen(navigator))));
      keys.add(Action.of("[F]ile name", this::askForFile).or(':'));
    }
    keys.add(Action.of("[P]aste a game", this::askForRecord));
    if (menu.selected() < games.size()) {
      keys.add(Action.of("[D]elete", () -> askToDelete(games.get(menu.selected()))));
    }
    keys.add(Action.of("[Esc] Back", window::pop));
    Canvas body =
        warning.isEmpty()
            ? canvas.page("Open a game", menu.help(rows), Ink.PLAIN, keys)
            : canvas.page("Open a game", warning, Ink.WARNING, keys);
    body.heading(0, "Saved games");
    if (rows.isEmpty()) {
      String none =
          navigator.store().games().areKept()
              ? "None yet. Every game that you play is saved here, move by move."
              : "Nothing is kept for a guest.";
      body.area(2, 1, body.columns(), body.rows()).paragraph(0, none, Ink.FAINT);
    }
    menu.draw(body.below(1), rows);
  }

  @Override
  public boolean handle(Input input) {
    if (input instanceof Input.Paste) {
      askForRecord().handle(input);
      return true;
    }
    return false;
  }

  private void load() {
    games = navigator.player().shelf().saved().limit(limit).toList();
    menu.select(Math.min(menu.selected(), games.size() - 1));
  }

  private void showOlder() {
    limit += BATCH;
    load();
  }

  private void askForFile() {
    String advice = "SGF, .psq or a list of moves";
    window.push(
        new Prompt(
            window,
            "File:",
            "",
            advice,
            name -> navigator.open(() -> matches.open(name), this::warn)));
  }

  private Prompt askForRecord() {
    String advice = "SGF, .psq or moves such as h8 i9";
    Prompt prompt =
        new Prompt(
            window,
            "Paste:",
            "",
            advice,
            text -> navigator.open(() -> matches.paste(text), this::warn));
    window.push(prompt.continuing(text -> true));
    return prompt;
  }

  private void askToDelete(Saved game) {
    window.push(
        new Confirm(window, "Delete for good: " + game.summary() + "?", () -> delete(game)));
  }

  private void delete(Saved game) {
    try {
      navigator.store().games().delete(game.entry());
      warning = "";
      load();
    } catch (StoreException trouble) {
      warn(trouble.getMessage());
    }
  }

  private void warn(String reason) {
    warning = reason;
  }
}
