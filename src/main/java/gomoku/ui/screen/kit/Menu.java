package gomoku.ui.screen.kit;

import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list of rows with one selected, which scrolls when it is long. It remembers only the selection:
 * keep it in a field, and hand it the rows afresh for each frame.
 */
public final class Menu {
  private static final int LEAST_VALUE_WIDTH = 14;

  private int selected;

  /**
   * One line of a menu.
   *
   * @param detail shown beside the label
   * @param change for a setting, takes -1 for the previous value or 1 for the next
   */
  public record Row(Command command, String detail, @Nullable Change change) {
    /** Steps a setting's value. */
    public interface Change {
      void by(int step) throws CommandException;
    }

    public Row(Command command) {
      this(command, "", null);
    }

    /** A row for each command, with its label as a menu writes it. */
    public static List<Row> of(List<Command> commands) {
      return commands.stream()
          .map(command -> new Row(command.label(Words.capitalised(command.label()))))
          .toList();
    }

    /** A line like {@code Board < 15 x 15 >}, which left, right and clicks change. */
    public static Row setting(String label, String value, String help, Change change) {
      return new Row(Command.item(label, () -> change.by(1)).help(help), value, change);
    }
  }

  /** The index of the selected row, among so many. */
  public int selected(int rows) {
    return Math.max(0, Math.min(selected, rows - 1));
  }

  public void select(int index) {
    selected = Math.max(0, index);
  }

  /** The sentence that explains the selected row. */
  public String help(List<Row> rows) {
    String help = rows.isEmpty() ? "" : rows.get(selected(rows.size())).command().help();
    return help.isEmpty() || help.endsWith(".") ? help : Words.capitalised(help) + ".";
  }

  /** Draws the rows, and binds the arrows and clicks that work them. */
  public void draw(Canvas canvas, List<Row> rows) {
    draw(canvas, rows, 0, rows.size());
  }

  /** Draws some of the rows, for a menu that is laid out in several panes. */
  public void draw(Canvas canvas, List<Row> rows, int from, int to) {
    if (from >= to || canvas.rows() == 0) {
      return;
    }
    int current = selected(rows.size());
    bindKeys(canvas, rows, current);
    int height = canvas.rows();
    int start = from;
    if (to - from > height) {
      height = Math.max(1, height - 1);
      start = Math.max(from, Math.min(current - height / 2, to - height));
      scroller(canvas.below(height), start - from, height, to - from, current);
    }
    List<Row> shown = rows.subList(start, Math.min(to, start + height));
    int labelWidth = 0;
    int valueWidth = LEAST_VALUE_WIDTH;
    for (Row row : shown) {
      labelWidth = Math.max(labelWidth, row.detail().isEmpty() ? 0 : Text.width(text(row)));
      valueWidth = Math.max(valueWidth, row.change() == null ? 0 : Text.width(row.detail()));
    }
    for (int index = 0; index < shown.size(); index++) {
      Canvas line = canvas.area(0, index, canvas.columns(), 1);
      draw(
          line,
          shown.get(index),
          start + index,
          start + index == current,
          Math.min(labelWidth, line.columns() * 3 / 5),
          valueWidth);
    }
  }

  private void draw(
      Canvas line, Row row, int index, boolean isSelected, int labelWidth, int valueWidth) {
    line.onClick((x, y) -> pick(line, index, row.command()));
    String label = Text.fit(text(row), row.detail().isEmpty() ? line.columns() - 2 : labelWidth);
    if (isSelected) {
      line.put(0, 0, ">", Ink.KEY);
      line.put(1, 0, " " + label + " ", Ink.SELECTED);
    } else {
      line.put(2, 0, label, Ink.PLAIN);
      line.put(2, 0, row.command().keyName(), Ink.KEY);
    }
    int column = labelWidth + 4;
    Row.Change change = row.change();
    if (change == null) {
      line.put(column, 0, Text.fit(row.detail(), line.columns() - column), Ink.FAINT);
      return;
    }
    int width = Math.min(valueWidth, line.columns() - column - 4);
    line.put(column, 0, "<", Ink.KEY);
    line.put(column + 2, 0, Text.fit(row.detail(), width), isSelected ? Ink.STRONG : Ink.PLAIN);
    line.put(column + width + 2, 0, " >", Ink.KEY);
    line.area(column - 1, 0, 3, 1)
        .onClick((x, y) -> pick(line, index, Command.unlisted(() -> change.by(-1))));
    line.area(column + width + 2, 0, 3, 1)
        .onClick((x, y) -> pick(line, index, Command.unlisted(() -> change.by(1))));
  }

  private static String text(Row row) {
    String key = row.command().keyName();
    return (key.isEmpty() ? "" : key + "  ") + row.command().label();
  }

  private void scroller(Canvas line, int above, int shown, int total, int current) {
    Command up = Command.item("^ up", () -> select(current - shown));
    Command down = Command.item("v down", () -> select(current + shown));
    String range = (above + 1) + "-" + (above + shown) + " of " + total + "   ";
    line.button(line.button(line.put(2, 0, range, Ink.FAINT), 0, up) + 3, 0, down);
  }

  private void bindKeys(Canvas canvas, List<Row> rows, int current) {
    int size = rows.size();
    bindMove(canvas, Input.Key.UP, "wk", Math.floorMod(current - 1, size));
    bindMove(canvas, Input.Key.DOWN, "sj", (current + 1) % size);
    bindMove(canvas, Input.Key.WHEEL_UP, "", current - 1);
    bindMove(canvas, Input.Key.WHEEL_DOWN, "", current + 1);
    bindMove(canvas, Input.Key.PAGE_UP, "", current - canvas.rows());
    bindMove(canvas, Input.Key.PAGE_DOWN, "", current + canvas.rows());
    bindMove(canvas, Input.Key.HOME, "", 0);
    bindMove(canvas, Input.Key.END, "", size - 1);
    canvas.bind(Input.Key.ENTER, " ", () -> pick(canvas, current, rows.get(current).command()));
    Row.Change change = rows.get(current).change();
    if (change != null) {
      canvas.bind(
          Input.Key.LEFT, "ah", () -> pick(canvas, current, Command.unlisted(() -> change.by(-1))));
      canvas.bind(
          Input.Key.RIGHT, "dl", () -> pick(canvas, current, Command.unlisted(() -> change.by(1))));
    }
  }

  private void bindMove(Canvas canvas, Input.Key key, String letters, int index) {
    canvas.bind(key, letters, () -> pick(canvas, index, Command.unlisted(() -> {})));
  }

  private void pick(Canvas canvas, int index, Command command)
      throws CommandException, StoreException {
    select(index);
    canvas.frame.window.pick(command);
  }
}
