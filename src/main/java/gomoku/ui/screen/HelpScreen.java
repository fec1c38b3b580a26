package gomoku.ui.screen;

import gomoku.rules.Rule;
import gomoku.terminal.Input;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;

/** The aim, the marks and every key of the game screen. Each key works from here too. */
final class HelpScreen implements Screen {
  private static final String MOVING =
      "Arrows, WASD or hjkl move. Space, Enter or a click places a stone.";
  private static final String MARKS =
      "[ ] cursor   ( ) last move   X O the winning line\n"
          + " !  block here   * play here   # forbidden to x";
  private static final int COLUMN = 19;

  private final Window window;
  private final Rule rule;
  private final List<Action> actions;

  HelpScreen(Window window, Rule rule, List<Action> actions) {
    this.window = window;
    this.rule = rule;
    this.actions = actions;
  }

  @Override
  public void draw(Canvas canvas) {
    Action back = Action.of("[Esc] Back", window::pop).or('?').or(' ').or(Input.Key.ENTER);
    Canvas body = canvas.page("Help", "Press or click any key above.", Ink.FAINT, List.of(back));
    boolean roomy = body.rows() >= 18;
    int across = Math.max(1, Math.min(3, body.columns() / COLUMN));
    int down = (actions.size() + across - 1) / across;
    int row = 0;
    if (body.rows() >= down + 6) {
      row = body.paragraph(0, NextGame.explain(rule), Ink.PLAIN) + (roomy ? 1 : 0);
      body.heading(row++, "Keys");
      row = body.paragraph(row, MOVING, Ink.PLAIN) + (roomy ? 1 : 0);
    }
    for (int index = 0; index < actions.size(); index++) {
      Action action = actions.get(index);
      Runnable fromGame =
          () -> {
            window.pop();
            action.run();
          };
      int column = index / down * (body.columns() / across);
      body.button(column, row + index % down, Action.of(action.label(), fromGame));
    }
    row += down + (roomy ? 1 : 0);
    body.heading(row, "Marks");
    body.paragraph(row + 1, MARKS, Ink.PLAIN);
  }
}
