package gomoku.engine.search;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;

/**
 * The turns and mirrors that leave a board as it is, and so make some moves the same.
 *
 * @param ways each is three flags: mirror the columns, mirror the rows, and exchange the two
 */
record Mirrors(int size, List<Integer> ways) {
  static final Mirrors NONE = new Mirrors(0, List.of());

  static Mirrors of(Board board) {
    List<Point> stones = new ArrayList<>(board.stones(Stone.X));
    stones.addAll(board.stones(Stone.O));
    List<Integer> ways = new ArrayList<>();
    for (int way = 1; way < 8; way++) {
      if (keeps(board, stones, way)) {
        ways.add(way);
      }
    }
    return new Mirrors(board.size(), ways);
  }

  /**
   * Whether a point stands for its images. The last in order does, as the centre of an even board
   * is.
   */
  boolean standsForImages(Point point) {
    for (int way : ways) {
      if (image(point, way, size).compareTo(point) > 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean keeps(Board board, List<Point> stones, int way) {
    for (Point stone : stones) {
      if (board.at(image(stone, way, board.size())) != board.at(stone)) {
        return false;
      }
    }
    return true;
  }

  private static Point image(Point point, int way, int size) {
    int column = (way & 1) == 0 ? point.column() : size - 1 - point.column();
    int row = (way & 2) == 0 ? point.row() : size - 1 - point.row();
    return (way & 4) == 0 ? new Point(column, row) : new Point(row, column);
  }
}
