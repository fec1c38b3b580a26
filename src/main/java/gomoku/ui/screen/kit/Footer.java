package gomoku.ui.screen.kit;

import gomoku.terminal.Text;
import java.util.ArrayList;
import java.util.List;

/** The foot of every screen: a status, and under it a bar of keys that can be clicked. */
final class Footer {
  static final int PAGE_COLUMNS = 80;
  static final int PAGE_ROWS = 24;

  private static final int PIN_FROM = 50;
  private static final int GAP = 2;

  private Footer() {}

  /** Draws both at the foot of a page, and returns the number of rows that the status took. */
  static int draw(Canvas page, String status, Ink ink, List<Action> keys, int maxStatusRows) {
    int width = page.columns() - 2;
    List<String> lines = wrap(status, width);
    int rows = Math.min(lines.size(), maxStatusRows);
    Canvas area = page.below(page.rows() - 1 - rows);
    area.erase();
    area.area(1, 0, width, rows).lines(0, lines, ink);
    bar(area.area(1, rows, width, 1), keys);
    page.frame.page = page;
    page.frame.statusRows = rows;
    return rows;
  }

  /** Returns the page on which an overlay asks its question, with the old status wiped. */
  static Canvas reclaim(Canvas canvas) {
    Canvas page = canvas.frame.page == null ? canvas : canvas.frame.page;
    page.below(page.rows() - 1 - canvas.frame.statusRows).erase();
    return page;
  }

  // Two rows read best when they break between sentences.
  private static List<String> wrap(String status, int width) {
    List<String> lines = Text.wrap(status, width);
    int end = status.lastIndexOf(". ", width - 1) + 1;
    if (lines.size() == 2 && end > 0 && !status.contains("\n")) {
      List<String> halves =
          Text.wrap(status.substring(0, end) + "\n" + status.substring(end + 1), width);
      return halves.size() == 2 ? halves : lines;
    }
    return lines;
  }

  private static void bar(Canvas row, List<Action> keys) {
    keys.forEach(row::bind);
    List<Action> shown = new ArrayList<>(keys);
    for (int index = shown.size() - 1; index >= 0 && width(shown) > row.columns(); index--) {
      if (shown.get(index).task() == null) {
        shown.remove(index);
      }
    }
    if (width(shown) > row.columns()) {
      shown = part(shown, row.columns(), row.frame.window);
    }
    int column = 0;
    for (Action action : shown) {
      column = row.button(column, 0, action) + GAP;
    }
  }

  // A bar that is too long comes in parts, so that the mouse still reaches every key. The last
  // key is the way out, so it stays in sight where there is room.
  private static List<Action> part(List<Action> keys, int columns, Window window) {
    int loose = keys.size() - (columns >= PIN_FROM ? 1 : 0);
    List<Action> tail = new ArrayList<>(keys.subList(loose, keys.size()));
    tail.add(0, Action.of("[Tab] More", window::nextBarPart));
    int room = columns - width(tail) - GAP;
    List<List<Action>> parts = new ArrayList<>();
    List<Action> part = new ArrayList<>();
    for (Action action : keys.subList(0, loose)) {
      if (!part.isEmpty() && width(part) + GAP + Text.width(action.label()) > room) {
        parts.add(part);
        part = new ArrayList<>();
      }
      part.add(action);
    }
    parts.add(part);
    List<Action> shown = parts.get(window.barPart() % parts.size());
    shown.addAll(tail);
    return shown;
  }

  private static int width(List<Action> keys) {
    int width = -GAP;
    for (Action action : keys) {
      width += Text.width(action.label()) + GAP;
    }
    return width;
  }
}
