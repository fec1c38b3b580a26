package gomoku.ui.screen.kit;

import gomoku.rules.Board;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.terminal.Colours;
import gomoku.terminal.Style;
import gomoku.ui.Mark;
import gomoku.ui.page.Ink;
import java.util.List;

/**
 * Draws what a {@link BoardView} holds as round stones on a grid of lines. Its signs are the same,
 * but that diamonds are the winning line; and without colour o is a ring.
 */
final class StoneView {
  /** The top, middle and bottom rows of the grid, each from left to right. */
  private static final String CROSSINGS = "┌┬┐├┼┤└┴┘";

  private final BoardView view;
  private final Canvas canvas;
  private final BoardLayout layout;
  private final Board board;
  private final Colours colours;
  private final boolean shaded;
  private final List<Point> line;

  StoneView(BoardView view, Canvas canvas) {
    this.view = view;
    this.canvas = canvas;
    layout = view.layout();
    board = view.game().board();
    colours = canvas.frame.colours;
    shaded = layout.scale() > 1 && colours != Colours.NONE;
    line = view.game().outcome().map(Outcome::line).orElse(List.of());
  }

  /** A stone in one cell. */
  static String glyph(Stone stone, Colours colours) {
    return stone == Stone.O && colours == Colours.NONE ? "○" : "●";
  }

  static int colour(Stone stone) {
    return stone == Stone.X ? Wood.BLACK : Wood.WHITE;
  }

  void draw() {
    for (int row = 1; row <= layout.bottom() + layout.margin(); row++) {
      canvas.put(BoardLayout.GUTTER, row, gridRow(row), Wood.style(Wood.LINE, Wood.BOARD, colours));
    }
    if (shaded) {
      drawDiscs();
    }
    for (Stone side : Stone.values()) {
      board.stones(side).forEach(point -> drawStone(point, side));
    }
    view.marks().forEach(this::drawMark);
    Move last = view.bracketed().orElse(null);
    if (last != null && last.point() != null) {
      surround(last.point(), "(", ")", signOn(last.point(), last.side()));
    }
    Point cursor = view.cursor();
    if (cursor != null) {
      surround(cursor, view.cursorSide(-1), view.cursorSide(1), chip(Wood.BLUE));
      if (board.isEmpty(cursor) && !view.marks().containsKey(cursor)) {
        put(cursor, 0, " ", chip(Wood.BLUE));
      }
    }
    view.numbers().forEach(this::drawNumber);
  }

  private String gridRow(int row) {
    StringBuilder text = new StringBuilder();
    int down = row - layout.top();
    for (int column = BoardLayout.GUTTER; column < layout.columns(); column++) {
      int across = column - layout.column(0);
      boolean inside =
          down >= 0
              && row <= layout.bottom()
              && across >= 0
              && column <= layout.column(board.size() - 1);
      boolean onRow = inside && down % layout.scale() == 0;
      boolean onColumn = inside && across % (2 * layout.scale()) == 0;
      text.append(
          onRow && onColumn
              ? crossing(layout.pointAt(column, row))
              : onRow ? "─" : onColumn ? "│" : " ");
    }
    return text.toString();
  }

  private String crossing(Point point) {
    int last = board.size() - 1;
    int index = 3 * place(last - point.row(), last) + place(point.column(), last);
    return BoardView.isStar(board, point) ? "╋" : CROSSINGS.substring(index, index + 1);
  }

  private static int place(int index, int last) {
    return index == 0 ? 0 : index == last ? 2 : 1;
  }

  private void drawDiscs() {
    int scale = layout.scale();
    Discs discs = new Discs(scale, colours);
    for (int row = 1; row <= layout.bottom() + layout.margin(); row++) {
      int down = row - layout.top();
      for (int column = BoardLayout.GUTTER; column < layout.columns(); column++) {
        int across = column - layout.column(0);
        Point corner =
            new Point(
                Math.floorDiv(across, 2 * scale), board.size() - 1 - Math.floorDiv(down, scale));
        Discs.Cell cell =
            discs
                .cell(board, corner, Math.floorMod(across, 2 * scale), Math.floorMod(down, scale))
                .orElse(null);
        if (cell != null) {
          canvas.put(column, row, cell.glyph(), cell.style());
        }
      }
    }
  }

  private void drawStone(Point point, Stone side) {
    boolean lit = view.isLit(point, line);
    String diamond = side == Stone.O && colours == Colours.NONE ? "◇" : "◆";
    if (shaded) {
      if (lit || view.game().lastMove().map(Move::point).filter(point::equals).isPresent()) {
        put(point, 0, lit ? diamond : "●", signOn(point, side));
      }
      return;
    }
    Style style = Wood.style(colour(side), lit ? Wood.LIT : Wood.BOARD, colours);
    put(
        point,
        0,
        line.contains(point) ? diamond : glyph(side, colours),
        lit && colours == Colours.NONE ? canvas.style(Ink.LIT) : style);
  }

  private void drawMark(Point point, Mark mark) {
    if (board.isEmpty(point)) {
      String pad = layout.scale() > 1 ? " " : "";
      put(
          point,
          -pad.length(),
          pad + mark.symbol() + pad,
          chip(mark.warns() ? Wood.RED : Wood.GREEN));
    }
  }

  private void drawNumber(Point point, int number) {
    Stone side = board.at(point);
    if (side == null) {
      return;
    }
    String digits = view.digits(number);
    Style style =
        Wood.style(colour(side.opponent()), shaded ? Discs.face(side) : colour(side), colours);
    if (point.equals(view.cursor()) || view.isLit(point, line)) {
      style =
          colours == Colours.NONE
              ? canvas.style(Ink.LIT)
              : chip(point.equals(view.cursor()) ? Wood.BLUE : Wood.RED);
    } else if (colours == Colours.NONE) {
      style = canvas.style(side == Stone.X ? Ink.X_TILE : Ink.O_TILE);
    }
    put(point, -(digits.length() / 2), digits, style);
  }

  /** For a sign that points a stone out: on the disc if it is large, and else on the wood by it. */
  private Style signOn(Point point, Stone side) {
    if (shaded) {
      return Wood.style(side == Stone.X ? Wood.PINK : Wood.RED, Discs.face(side), colours);
    }
    return view.isLit(point, line)
        ? Wood.style(colour(side), Wood.LIT, colours)
        : Wood.style(Wood.RED, Wood.BOARD, colours);
  }

  /** White on a colour; or reversed, where there is none. */
  private Style chip(int colour) {
    return colours == Colours.NONE
        ? canvas.style(Ink.SELECTED)
        : Wood.style(Wood.WHITE, colour, colours);
  }

  private void surround(Point point, String before, String after, Style style) {
    put(point, -1, before, style);
    put(point, 1, after, style);
  }

  private void put(Point point, int offset, String text, Style style) {
    canvas.put(layout.column(point.column()) + offset, layout.row(point.row()), text, style);
  }
}
