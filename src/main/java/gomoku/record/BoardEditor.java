package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A position being edited by SGF's AB, AW and AE, which fill whole rectangles. */
final class BoardEditor {
  private final Board before;
  private final @Nullable Stone[][] columns;

  BoardEditor(Board before) {
    this.before = before;
    columns = new Stone[before.size()][before.size()];
    for (Stone side : Stone.values()) {
      for (Point point : before.stones(side)) {
        columns[point.column()][point.row()] = side;
      }
    }
  }

  void fill(Point corner, Point opposite, @Nullable Stone stone) {
    int bottom = Math.min(corner.row(), opposite.row());
    int top = Math.max(corner.row(), opposite.row());
    int right = Math.max(corner.column(), opposite.column());
    for (int column = Math.min(corner.column(), opposite.column()); column <= right; column++) {
      Arrays.fill(columns[column], bottom, top + 1, stone);
    }
  }

  Board board() {
    Board board = before;
    for (int column = 0; column < columns.length; column++) {
      for (int row = 0; row < columns.length; row++) {
        Point point = new Point(column, row);
        if (board.at(point) != columns[column][row]) {
          board = board.with(point, columns[column][row]);
        }
      }
    }
    return board;
  }
}
