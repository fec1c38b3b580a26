package gomoku.ui.screen;

import gomoku.store.Setting;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import java.util.List;

/** The settings, each of which takes effect and is stored as soon as it is changed. */
final class SettingsScreen extends Screen {
  private static final List<String> SAMPLE =
      List.of(
          "+-----------------+",
          "| . . . . . . ! . |",
          "| . . . x . o . . |",
          "| . .[.]x o . . . |",
          "| . . . o x * . . |",
          "| . . ! . . . . . |",
          "+-----------------+");

  private final Screens screens;
  private final Menu menu = new Menu();

  SettingsScreen(Screens screens) {
    this.screens = screens;
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose and change"), Command.unlisted(screens::back).key("m"));
  }

  @Override
  public void draw(Canvas canvas) {
    List<Menu.Row> rows =
        List.of(
            row("Theme", Setting.THEME, "Colours only help: every mark can be read without them."),
            row("Threat marks", Setting.MARKS, "Mark threes and fours, and say how to meet them."),
            row("Remarks", Setting.REMARKS, "Let the opponent remark on the game now and then."),
            row("Pause", Setting.PAUSE, "Hold back a quick reply, so that you can see it land."),
            row("Flourish", Setting.FLOURISH, "Sweep a light along the winning line."),
            row("Bell", Setting.BELL, "Ring the terminal's bell when your opponent has moved."),
            row("Mouse", Setting.MOUSE, mouseHelp()));
    Canvas body = canvas.page("Settings", menu.help(rows), Ink.PLAIN);
    menu.draw(body.area(0, 0, 36, body.rows()), rows);
    int left = Math.min(44, body.columns() - SAMPLE.get(0).length());
    if (left > 36) {
      drawSample(body.area(left, 0, body.columns(), body.rows()));
    }
  }

  private String mouseHelp() {
    return screens.player().flags().noMouse()
        ? "The mouse is off for this run, because of --no-mouse."
        : "Off leaves the mouse to the terminal, for selecting text.";
  }

  private <T> Menu.Row row(String label, Setting<T> setting, String help) {
    T value = screens.store().get(setting);
    List<T> values = setting.values();
    String shown = value instanceof Boolean on ? (on ? "on" : "off") : String.valueOf(value);
    return Menu.Row.setting(
        label,
        shown,
        help,
        by ->
            screens
                .store()
                .set(
                    setting, values.get(Math.floorMod(values.indexOf(value) + by, values.size()))));
  }

  private static void drawSample(Canvas area) {
    for (int row = 0; row < SAMPLE.size(); row++) {
      for (int column = 0; column < SAMPLE.get(row).length(); column++) {
        String cell = SAMPLE.get(row).substring(column, column + 1);
        Ink ink =
            switch (cell) {
              case "x" -> Ink.X_STONE;
              case "o" -> Ink.O_STONE;
              case "!" -> Ink.DANGER;
              case "*" -> Ink.ADVICE;
              case "[", "]" -> Ink.CURSOR;
              default -> Ink.GRID;
            };
        area.put(column, row, cell, ink);
      }
    }
  }
}
