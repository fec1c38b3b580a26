package gomoku.ui.screen;

import gomoku.store.Setting;
import gomoku.ui.command.Command;
import gomoku.ui.page.Ink;
import gomoku.ui.page.Row;
import gomoku.ui.page.Selection;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Theme;
import gomoku.ui.screen.kit.ThemePreview;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import java.util.List;

/** The settings, each of which takes effect and is stored as soon as it is changed. */
final class SettingsScreen extends View {
  private static final int MENU_COLUMNS = 44;

  private final Screens screens;
  private final Selection selection = new Selection();

  SettingsScreen(Screens screens) {
    this.screens = screens;
  }

  /** The row that chooses the theme, which the first start has too. */
  static Row themeRow(Window window) {
    List<String> names = Setting.THEME.values();
    String help =
        window.shownTheme() == Theme.named(window.theme())
            ? "Stones draws round stones on a grid. The others are x and o, in colours."
            : "This terminal does not say that it takes UTF-8 (see LANG), so it gets x and o.";
    return Row.setting(
        "Theme",
        window.theme(),
        help,
        by ->
            window.setTheme(
                names.get(Math.floorMod(names.indexOf(window.theme()) + by, names.size()))));
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose and change"), Command.unlisted(screens::back).key("m"));
  }

  @Override
  public void draw(Canvas canvas) {
    List<Row> rows =
        List.of(
            themeRow(screens.window()),
            row("Threat marks", Setting.MARKS, "Mark threes and fours, and say how to meet them."),
            row(
                "Opponent talks",
                Setting.REMARKS,
                "Let the opponent greet you, and remark on the game now and then."),
            row(
                "Opponent takes time",
                Setting.PAUSE,
                "It lingers over a hard move, for under a second. Off, it replies at once."),
            row("Animate a win", Setting.FLOURISH, "Sweep a light along the winning line."),
            row(
                "Bell on your turn",
                Setting.BELL,
                "Ring the terminal's bell when your opponent has moved."),
            row("Mouse", Setting.MOUSE, mouseHelp()));
    Menu menu = new Menu(selection, rows);
    Canvas body = canvas.page("Settings", menu.help(), Ink.PLAIN);
    menu.draw(body.area(0, 0, MENU_COLUMNS, body.rows()));
    if (body.columns() > MENU_COLUMNS + ThemePreview.COLUMNS) {
      ThemePreview.draw(body.area(MENU_COLUMNS + 1, 0, body.columns(), body.rows()));
    }
  }

  private String mouseHelp() {
    return screens.player().flags().noMouse()
        ? "The mouse is off for this run, because of --no-mouse."
        : "Off leaves the mouse to the terminal, for selecting text.";
  }

  private Row row(String label, Setting<Boolean> setting, String help) {
    boolean on = screens.store().get(setting);
    return Row.setting(label, on ? "on" : "off", help, by -> screens.store().set(setting, !on));
  }
}
