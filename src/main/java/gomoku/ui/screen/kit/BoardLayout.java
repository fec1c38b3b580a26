package gomoku.ui.screen.kit;

import gomoku.rules.Point;

/**
 * Where the parts of a board lie. A point takes twice as many columns as rows, which keeps the
 * board square so that diagonals read well.
 *
 * @param scale rows from one point to the next
 * @param footed whether the column letters are repeated underneath
 */
record BoardLayout(int size, int scale, boolean bordered, boolean footed) {
  /** The columns taken by the row numbers and the arrow that points at the cursor's row. */
  static final int GUTTER = 3;

  int columns() {
    return column(size - 1) + scale + 2;
  }

  int rows() {
    return bottom() + margin() + 1 + (footed ? 1 : 0);
  }

  int column(int boardColumn) {
    return GUTTER + 1 + scale + 2 * scale * boardColumn;
  }

  int row(int boardRow) {
    return top() + scale * (size - 1 - boardRow);
  }

  int top() {
    return 1 + margin();
  }

  /** The rows of border above and below, into which the discs on the edge reach. */
  int margin() {
    return bordered ? Math.max(1, scale / 2) : 0;
  }

  int bottom() {
    return row(0);
  }

  /** The point nearest to a cell inside the border. */
  Point pointAt(int column, int row) {
    int across = (column - column(0) + scale - 1) / (2 * scale);
    int down = (row - top() + (scale - 1) / 2) / scale;
    return new Point(Math.min(across, size - 1), size - 1 - Math.max(0, Math.min(down, size - 1)));
  }
}
