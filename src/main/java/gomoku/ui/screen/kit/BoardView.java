package gomoku.ui.screen.kit;

import gomoku.rules.Board;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.ui.Mark;
import gomoku.ui.page.Ink;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws a board. Characters say everything: {@code [ ]} is the cursor, {@code ( )} the last move,
 * and capitals the winning line.
 *
 * @param litStones how many stones of the winning line are lit
 */
record BoardView(
    Game game,
    BoardLayout layout,
    Map<Point, Mark> marks,
    Map<Point, Integer> numbers,
    @Nullable Point cursor,
    int litStones) {

  /** The letters and numbers around the board. */
  void drawLabels(Canvas canvas) {
    for (int index = 0; index < game.size(); index++) {
      String letter = Character.toString('A' + index);
      boolean pointed = cursor != null && cursor.column() == index && canvas.isDrawn();
      canvas.put(layout.column(index), 0, letter, pointed ? Ink.SELECTED : Ink.PLAIN);
      if (layout.footed()) {
        canvas.put(layout.column(index), layout.rows() - 1, letter, Ink.PLAIN);
      }
      pointed = cursor != null && cursor.row() == index && canvas.isDrawn();
      canvas.put(
          index < 9 ? 1 : 0,
          layout.row(index),
          Integer.toString(index + 1),
          pointed ? Ink.SELECTED : Ink.PLAIN);
    }
    if (cursor != null && !canvas.isDrawn()) {
      canvas.put(BoardLayout.GUTTER - 1, layout.row(cursor.row()), ">", Ink.STRONG);
    }
  }

  void draw(Canvas canvas) {
    if (canvas.isDrawn()) {
      new StoneView(this, canvas).draw();
      return;
    }
    drawFrame(canvas);
    List<Point> line = game.outcome().map(Outcome::line).orElse(List.of());
    for (int row = 0; row < game.size(); row++) {
      for (int column = 0; column < game.size(); column++) {
        Point point = new Point(column, row);
        drawPoint(canvas, point, line);
      }
    }
    Move last = bracketed().orElse(null);
    if (last != null && last.point() != null) {
      surround(
          canvas, last.point(), "(", ")", isLit(last.point(), line) ? Ink.LIT : ink(last.side()));
    }
    if (cursor != null) {
      surround(canvas, cursor, cursorSide(-1), cursorSide(1), Ink.CURSOR);
      if (layout.bordered()) {
        canvas.put(layout.column(cursor.column()), 1, "v", Ink.CURSOR);
      }
    }
    numbers.forEach((point, number) -> drawNumber(canvas, point, number, line));
  }

  /**
   * The cursor's left or right. In small cells it shares that column with a last move beside it.
   */
  String cursorSide(int step) {
    Point beside = cursor == null || layout.scale() > 1 ? null : cursor.step(Direction.ROW, step);
    return game.lastMove().map(Move::point).filter(last -> last.equals(beside)).isPresent()
        ? "|"
        : step < 0 ? "[" : "]";
  }

  /** The last move; or among numbered stones, the move that they answer. */
  Optional<Move> bracketed() {
    return numbers.isEmpty()
        ? game.lastMove()
        : game.moves().stream()
            .filter(move -> move.point() != null && Mark.PLAYED.equals(marks.get(move.point())))
            .findFirst();
  }

  /** As much of a stone's number as its cell has room for. */
  String digits(int number) {
    String digits = Integer.toString(number);
    return digits.substring(Math.max(0, digits.length() - (layout.scale() > 1 ? 3 : 2)));
  }

  // Digits outrank a bracket in their column. The tile keeps neighbours apart.
  private void drawNumber(Canvas canvas, Point point, int number, List<Point> line) {
    Stone stone = game.board().at(point);
    if (stone == null) {
      return;
    }
    String digits = digits(number);
    Ink tile = stone == Stone.X ? Ink.X_TILE : Ink.O_TILE;
    Ink ink = point.equals(cursor) ? Ink.CURSOR : isLit(point, line) ? Ink.LIT : tile;
    canvas.put(
        layout.column(point.column()) - digits.length() / 2, layout.row(point.row()), digits, ink);
  }

  private void drawFrame(Canvas canvas) {
    int inside = layout.columns() - BoardLayout.GUTTER - 2;
    String edge = layout.bordered() ? "|" : " ";
    String blank = edge + " ".repeat(inside) + edge;
    for (int row = layout.top(); row <= layout.bottom(); row++) {
      canvas.put(BoardLayout.GUTTER, row, blank, Ink.GRID);
    }
    if (layout.bordered()) {
      String border = "+" + "-".repeat(inside) + "+";
      canvas.put(BoardLayout.GUTTER, 1, border, Ink.GRID);
      canvas.put(BoardLayout.GUTTER, layout.bottom() + 1, border, Ink.GRID);
    }
  }

  private void drawPoint(Canvas canvas, Point point, List<Point> line) {
    int column = layout.column(point.column());
    int row = layout.row(point.row());
    Stone stone = game.board().at(point);
    Mark mark = marks.get(point);
    if (stone != null) {
      String letter = line.contains(point) ? stone.name() : stone.toString();
      Ink ink = isLit(point, line) ? Ink.LIT : ink(stone);
      canvas.put(column, row, letter, ink);
      if (layout.scale() > 1) {
        surround(canvas, point, " ", " ", ink);
      }
    } else if (mark != null) {
      canvas.put(
          column, row, String.valueOf(mark.symbol()), mark.warns() ? Ink.DANGER : Ink.ADVICE);
    } else {
      canvas.put(column, row, isStar(game.board(), point) ? "+" : ".", Ink.GRID);
    }
  }

  boolean isLit(Point stone, List<Point> line) {
    int place = line.indexOf(stone);
    Mark mark = marks.get(stone);
    return (mark != null && mark.lights()) || (place >= 0 && place < litStones);
  }

  // One letter would be lost in a large cell, so there a stone is a solid tile.
  private Ink ink(Stone stone) {
    if (layout.scale() > 1) {
      return stone == Stone.X ? Ink.X_TILE : Ink.O_TILE;
    }
    return stone == Stone.X ? Ink.X_STONE : Ink.O_STONE;
  }

  private void surround(Canvas canvas, Point point, String before, String after, Ink ink) {
    canvas.put(layout.column(point.column()) - 1, layout.row(point.row()), before, ink);
    canvas.put(layout.column(point.column()) + 1, layout.row(point.row()), after, ink);
  }

  static boolean isStar(Board board, Point point) {
    return isStarLine(board.size(), point.column()) && isStarLine(board.size(), point.row());
  }

  private static boolean isStarLine(int size, int line) {
    int fromEdge = Math.min(line, size - 1 - line);
    return 2 * line == size - 1 || (size >= 13 && fromEdge == 3);
  }
}
