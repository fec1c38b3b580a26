package gomoku.ui.screen;

import gomoku.terminal.Input;
import gomoku.ui.CourseProgress;
import gomoku.ui.command.Command;
import gomoku.ui.page.Ink;
import gomoku.ui.page.Row;
import gomoku.ui.page.Selection;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import java.util.ArrayList;
import java.util.List;

/** The one question of a first start, with the theme on offer beside it. */
final class Welcome extends View {
  private static final int ROWS = 8;
  private static final int MENU_COLUMNS = 60;

  private final Screens screens;
  private final Selection selection = new Selection();

  Welcome(Screens screens) {
    this.screens = screens;
  }

  @Override
  public List<Command> commands() {
    List<Command> all =
        new ArrayList<>(List.of(Command.note("arrows", "choose"), Command.note("enter", "go")));
    answers().forEach(row -> all.add(row.command()));
    all.add(
        Command.item("skip", screens::back)
            .help("answer another time")
            .key(Input.Key.ESCAPE)
            .onBar(true));
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    List<Row> answers = answers();
    List<Row> rows = new ArrayList<>(answers);
    rows.add(SettingsScreen.themeRow(screens.window()));
    Menu menu = new Menu(selection, rows);
    Canvas page = canvas.page("", menu.help(), Ink.PLAIN);
    Canvas below =
        page.below(Logo.draw(page, page.rows() - ROWS, "Five in a row wins.", Ink.PLAIN));
    Canvas body =
        below.area(
            Math.max(0, (below.columns() - MENU_COLUMNS) / 2), 0, MENU_COLUMNS, below.rows());
    int gap = body.rows() >= ROWS ? 1 : 0;
    body.put(2, 0, "Have you played Gomoku before?", Ink.STRONG);
    menu.draw(body.below(1 + gap), 0, answers.size());
    menu.draw(body.below(1 + 2 * gap + answers.size()), answers.size(), rows.size());
  }

  private List<Row> answers() {
    return List.of(
        answer("1", "I am new", 1, "start with the first lesson"),
        answer("2", "I have played", 3, "start against Fox"),
        answer("3", "I am strong", 6, "start against Wolf"));
  }

  private Row answer(String key, String label, int level, String start) {
    Command.Action choose =
        () -> {
          new CourseProgress(screens.player()).startAt(level);
          screens.back();
        };
    return new Row(
        Command.item(label, choose)
            .key(key)
            .help("This only sets where you start. Nothing is locked."),
        start);
  }
}
