package gomoku.ui.screen.kit;

import gomoku.terminal.Input;
import gomoku.terminal.Text;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A list of actions with one selected, which scrolls when it is long. It remembers only the
 * selection: keep it in a field, and hand it the actions afresh for each frame.
 */
public final class Menu {
  private int selected;
  private int first;

  /** Returns the index of the selected line. */
  public int selected() {
    return selected;
  }

  /** Selects a line. */
  public void select(int index) {
    selected = Math.max(0, index);
  }

  /** Returns the sentence that explains the selected action. */
  public String help(List<Action> actions) {
    return actions.isEmpty() ? "" : actions.get(Math.min(selected, actions.size() - 1)).help();
  }

  /** Draws the actions one to a row, and binds the keys and clicks that work them. */
  public void draw(Canvas canvas, List<Action> actions) {
    draw(canvas, actions, 0, actions.size());
  }

  /** Draws some of the actions, for a menu that is laid out in several panes. */
  public void draw(Canvas canvas, List<Action> actions, int from, int to) {
    if (from >= to || canvas.rows() == 0) {
      return;
    }
    selected = Math.min(selected, actions.size() - 1);
    bindKeys(canvas, actions);
    int rows = canvas.rows();
    int start = from;
    if (to - from > rows && rows > 1) {
      rows--;
      first = Math.max(Math.min(first, selected), selected - rows + 1);
      start = Math.max(from, Math.min(first, to - rows));
      scroller(canvas.below(rows), start - from, rows, to - from, actions.size());
    }
    int labelWidth = 0;
    int valueWidth = 0;
    for (Action action : actions.subList(from, to)) {
      if (!action.detail().isEmpty()) {
        labelWidth = Math.max(labelWidth, Text.width(action.label()));
      }
      if (action.change() != null) {
        valueWidth = Math.max(valueWidth, Math.max(14, Text.width(action.detail())));
      }
    }
    for (int index = start; index < Math.min(to, start + rows); index++) {
      Canvas row = canvas.area(0, index - start, canvas.columns(), 1);
      line(row, actions.get(index), index, Math.min(labelWidth, row.columns() / 2), valueWidth);
    }
  }

  private void line(Canvas row, Action action, int index, int labelWidth, int valueWidth) {
    row.onClick((x, y) -> pick(index, action::run));
    int room = action.detail().isEmpty() ? row.columns() - 2 : labelWidth;
    String label = Text.fit(action.label(), room);
    if (index == selected) {
      row.put(0, 0, ">", Ink.KEY);
      row.put(1, 0, " " + label + " ", Ink.SELECTED);
    } else if (label.equals(action.label())) {
      row.label(2, 0, action);
    } else {
      row.put(2, 0, label, Ink.PLAIN);
    }
    int column = labelWidth + 4;
    IntConsumer change = action.change();
    if (change == null) {
      row.put(column, 0, Text.fit(action.detail(), row.columns() - column), Ink.FAINT);
      return;
    }
    int width = Math.min(valueWidth, row.columns() - column - 4);
    row.put(column, 0, "<", Ink.KEY);
    row.put(column + 2, 0, action.detail(), index == selected ? Ink.STRONG : Ink.PLAIN);
    row.put(column + width + 2, 0, " >", Ink.KEY);
    row.area(column - 1, 0, 3, 1).onClick((x, y) -> pick(index, () -> change.accept(-1)));
  }

  private void scroller(Canvas row, int above, int shown, int total, int size) {
    Action up = Action.item("^ up", () -> select(selected - shown));
    Action down = Action.item("v down", () -> select(Math.min(size - 1, selected + shown)));
    String range = (above + 1) + "-" + (above + shown) + " of " + total + "   ";
    row.button(row.button(row.put(2, 0, range, Ink.FAINT), 0, up) + 3, 0, down);
  }

  private void bindKeys(Canvas canvas, List<Action> actions) {
    int size = actions.size();
    for (int index = 0; index < size; index++) {
      Action action = actions.get(index);
      int line = index;
      if (!action.keys().isEmpty()) {
        canvas.bind(new Action("", action.keys(), () -> pick(line, action::run), "", "", null));
      }
    }
    canvas.bindSpare(Input.Key.UP, "wk", () -> select(Math.floorMod(selected - 1, size)));
    canvas.bindSpare(Input.Key.DOWN, "sj", () -> select((selected + 1) % size));
    canvas.bindSpare(Input.Key.WHEEL_UP, "", () -> select(selected - 1));
    canvas.bindSpare(Input.Key.WHEEL_DOWN, "", () -> select(selected + 1));
    canvas.bindSpare(Input.Key.PAGE_UP, "", () -> select(selected - canvas.rows()));
    canvas.bindSpare(Input.Key.PAGE_DOWN, "", () -> select(selected + canvas.rows()));
    canvas.bindSpare(Input.Key.HOME, "", () -> select(0));
    canvas.bindSpare(Input.Key.END, "", () -> select(size - 1));
    Action current = actions.get(selected);
    canvas.bindSpare(Input.Key.ENTER, " ", current::run);
    IntConsumer change = current.change();
    if (change != null) {
      canvas.bindSpare(Input.Key.LEFT, "ah", () -> change.accept(-1));
      canvas.bindSpare(Input.Key.RIGHT, "dl", () -> change.accept(1));
    }
  }

  private void pick(int index, Runnable task) {
    selected = index;
    task.run();
  }
}
