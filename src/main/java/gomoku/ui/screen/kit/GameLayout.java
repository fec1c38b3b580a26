package gomoku.ui.screen.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a board, its panel and the footer share a terminal. As room runs out, the cells shrink, and
 * then the lower letters, the title row, the panel and the border go.
 *
 * @param columns of the page, which is centred in the terminal
 * @param titled whether the title has a row of its own
 */
record GameLayout(BoardLayout board, int columns, int rows, boolean titled) {

  private static final int FOOTER_ROWS = 2;
  private static final int TITLE_ROWS = 2;
  private static final int NARROW_PANEL = 20;
  private static final int FULL_PANEL = 33;
  private static final int WIDE_PANEL = 44;

  /** The roomiest layout that fits, if any does, with up to so many rows to a point. */
  static Optional<GameLayout> fit(int size, int columns, int rows, int maxScale) {
    List<BoardLayout> boards = new ArrayList<>();
    for (int scale = maxScale; scale > 0; scale--) {
      boards.add(new BoardLayout(size, scale, true, true));
      boards.add(new BoardLayout(size, scale, true, false));
    }
    boards.add(bare(size));
    for (BoardLayout board : boards) {
      boolean large = board.scale() > 1;
      if (board.rows() + FOOTER_ROWS + (large || board.footed() ? TITLE_ROWS : 0) <= rows
          && board.columns() + (large ? FULL_PANEL + 3 : 0) <= columns) {
        return Optional.of(of(board, columns, rows));
      }
    }
    return Optional.empty();
  }

  static int minColumns(int size) {
    return bare(size).columns();
  }

  static int minRows(int size) {
    return bare(size).rows() + FOOTER_ROWS;
  }

  int top() {
    return titled ? TITLE_ROWS : 0;
  }

  int panelLeft() {
    return board.columns() + (columns - board.columns() > FULL_PANEL + 7 ? 4 : 2);
  }

  int panelColumns() {
    return columns - 1 - panelLeft();
  }

  boolean hasPanel() {
    return panelColumns() >= NARROW_PANEL;
  }

  /** The rows that a status may take. Short of room, it may cover the lower letters and border. */
  int statusRows() {
    return Math.max(
        rows - 1 - top() - board.rows(), Math.min(3, rows - 1 - (top() + board.bottom() + 1)));
  }

  private static BoardLayout bare(int size) {
    return new BoardLayout(size, 1, false, false);
  }

  private static GameLayout of(BoardLayout board, int columns, int rows) {
    int wanted = board.rows() + TITLE_ROWS + FOOTER_ROWS;
    int wide = board.columns() + WIDE_PANEL + (board.scale() > 1 ? 5 : 0);
    return new GameLayout(
        board,
        Math.min(columns, Math.max(Footer.PAGE_COLUMNS, wide)),
        Math.min(rows, Math.max(Footer.PAGE_ROWS, wanted + 2)),
        wanted <= rows && board.bordered());
  }
}
