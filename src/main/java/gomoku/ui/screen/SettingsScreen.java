package gomoku.ui.screen;

import gomoku.store.Setting;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import java.util.List;

/** The settings, each of which takes effect and is stored as soon as it is changed. */
final class SettingsScreen implements Screen {
  private static final List<String> SAMPLE =
      List.of(
          "+-----------------+",
          "| . . . . . . ! . |",
          "| . . . x . o . . |",
          "| . .[.]x o . . . |",
          "| . . . o x * . . |",
          "| . . ! . . . . . |",
          "+-----------------+");

  private final Navigator navigator;
  private final Menu menu = new Menu();
  private String warning = "";

  SettingsScreen(Navigator navigator) {
    this.navigator = navigator;
  }

  /** Moves a setting on to its next or previous value, round and round. */
  static <T> void step(Navigator navigator, Setting<T> setting, int step) {
    List<T> values = setting.values();
    int index = values.indexOf(navigator.store().get(setting));
    navigator.store().set(setting, values.get(Math.floorMod(index + step, values.size())));
    navigator.applySettings();
  }

  @Override
  public void draw(Canvas canvas) {
    List<Action> items =
        List.of(
            item("Theme", Setting.THEME, "Colours only help: every mark can be read without them."),
            item("Threat marks", Setting.MARKS, "Mark threes and fours, and say how to meet them."),
            item("Remarks", Setting.REMARKS, "Let the opponent remark on the game now and then."),
            item("Pause", Setting.PAUSE, "Hold back a quick reply, so that you can see it land."),
            item("Flourish", Setting.FLOURISH, "Sweep a light along the winning line."),
            item("Bell", Setting.BELL, "Ring the terminal's bell when your opponent has moved."),
            item("Mouse", Setting.MOUSE, mouseHelp()));
    List<Action> keys =
        List.of(
            Action.note("Up/Down choose"),
            Action.note("Left/Right change"),
            Action.of("[Esc] Back", navigator.window()::pop).or('m'));
    navigator.store().takeNotices().forEach(notice -> warning = notice);
    Canvas body =
        warning.isEmpty()
            ? canvas.page("Settings", menu.help(items), Ink.PLAIN, keys)
            : canvas.page("Settings", warning, Ink.WARNING, keys);
    menu.draw(body.area(0, 0, 36, body.rows()), items);
    int left = Math.min(44, body.columns() - SAMPLE.get(0).length());
    if (left > 36) {
      drawSample(body.area(left, 0, body.columns(), body.rows()));
    }
  }

  private String mouseHelp() {
    return navigator.player().flags().noMouse()
        ? "The mouse is off for this run, because of --no-mouse."
        : "Off leaves the mouse to the terminal, for selecting text.";
  }

  private Action item(String label, Setting<?> setting, String help) {
    Object value = navigator.store().get(setting);
    String shown = value instanceof Boolean on ? (on ? "on" : "off") : String.valueOf(value);
    return Action.setting(label, shown, step -> step(navigator, setting, step)).withHelp(help);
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
