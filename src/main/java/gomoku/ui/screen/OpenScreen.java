package gomoku.ui.screen;

import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import gomoku.ui.MatchFactory;
import gomoku.ui.SavedGame;
import gomoku.ui.command.Command;
import gomoku.ui.command.TypedText;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Prompt;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;

/** The saved games, newest first, and the ways to a file or a pasted record. */
final class OpenScreen extends View {
  /** Each game listed has to be read, so a long list comes in batches. */
  private static final int BATCH = 50;

  private final Screens screens;
  private final MatchFactory matches;
  private final List<SavedGames.Entry> entries;
  private final List<SavedGame> games = new ArrayList<>();
  private final Menu menu = new Menu();

  OpenScreen(Screens screens, List<SavedGames.Entry> entries) {
    this.screens = screens;
    this.matches = screens.player().matches();
    this.entries = new ArrayList<>(entries);
    readMore();
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>();
    if (screens.player().hostPaths()) {
      all.add(
          Command.of(
                  "browse",
                  "walk your folders",
                  () -> screens.window().push(new FileScreen(screens)))
              .key("b")
              .onBar(true));
      all.add(screens.menu().load().key("f").label("file").onBar(true));
    }
    all.add(Command.of("paste", "paste a game", this::askForRecord).key("p").onBar(true));

    all.add(screens.menu().practise().key("r").label("Renju openings").onBar(true));
    int selected = menu.selected(rows().size());
    if (selected < games.size()) {
      all.add(
          Command.of(
                  "delete",
                  "delete this game",
                  () -> screens.menu().delete(games.get(selected).entry(), () -> remove(selected)))
              .key("d")
              .onBar(true));
    }
    return all;
  }

  @Override
  public void enter(String text) throws StoreException {
    screens.play(TypedText.isRecord(text) ? matches.paste(text) : matches.open(text));
  }

  @Override
  public void draw(Canvas canvas) {
    List<Menu.Row> rows = rows();
    Canvas body = canvas.page("Open a game", menu.help(rows), Ink.PLAIN);
    body.heading(0, "Saved games");
    if (rows.isEmpty()) {
      String none =
          screens.store().games().areKept()
              ? "None yet. Every game that you play is saved here, move by move."
              : "Nothing is kept for a guest.";
      body.area(2, 1, body.columns(), body.rows()).paragraph(0, none, Ink.FAINT);
    }
    menu.draw(body.below(1), rows);
  }

  private List<Menu.Row> rows() {
    List<Menu.Row> rows = new ArrayList<>();
    for (SavedGame game : games) {
      Command open =
          Command.item(
              game.when() + "  " + game.summary(), () -> screens.menu().open(game.entry()));
      rows.add(
          new Menu.Row(
              open.help(game.state() == null ? game.summary() : "Enter or a click opens it.")));
    }
    if (games.size() < entries.size()) {
      rows.add(new Menu.Row(Command.item("Older games...", this::readMore)));
    }
    return rows;
  }

  private void readMore() {
    entries.stream()
        .skip(games.size())
        .limit(BATCH)
        .map(screens.player().files()::describe)
        .forEach(games::add);
  }

  private void remove(int index) {
    games.remove(index);
    entries.remove(index);
  }

  private void askForRecord() {
    Command.Field field = new Command.Field("Paste:", () -> "", "SGF, .psq or moves such as h8 i9");
    Window window = screens.window();
    window.push(
        new Prompt(window, field, text -> screens.play(matches.paste(text)))
            .continuing(text -> true));
  }
}
