package gomoku.tools.load;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a player sees of a 15x15 game in an 80x24 terminal. Clocks and replies redraw the screen
 * too, so only the picture can say when a key has had its effect.
 */
final class Glass {
  static final int COLUMNS = 80;
  static final int ROWS = 24;
  static final int SIZE = Board.DEFAULT_SIZE;

  private static final String TOP_ROW = "15";
  private static final int FIRST_POINT = 5;

  private static final String BLANK = " ".repeat(COLUMNS * ROWS);
  private static final List<Point> POINTS = Board.empty(SIZE).emptyPoints();

  private final StringBuilder cells = new StringBuilder(BLANK);
  private final StringBuilder code = new StringBuilder();
  private int column;
  private int row;

  void accept(char next) {
    if (next == '\033' || !code.isEmpty()) {
      code.append(next);
      if (code.length() == 2 ? next != '[' : code.length() > 2 && next >= '@') {
        obey(next);
        code.setLength(0);
      }
    } else if (next >= ' ' && column < COLUMNS && row < ROWS) {
      cells.setCharAt(row * COLUMNS + column++, next);
    }
  }

  boolean shows(String text) {
    return cells.indexOf(text) >= 0;
  }

  boolean showsBoard() {
    return topRow() >= 0;
  }

  @Nullable Stone stoneAt(Point point) {
    return switch (Character.toLowerCase(cell(point, 0))) {
      case 'x' -> Stone.X;
      case 'o' -> Stone.O;
      default -> null;
    };
  }

  boolean hasCursorAt(Point point) {
    // Beside the last move, one of the two brackets is a bar.
    return cell(point, -1) == '[' || cell(point, 1) == ']';
  }

  @Nullable Point cursor() {
    for (Point point : POINTS) {
      if (hasCursorAt(point)) {
        return point;
      }
    }
    return null;
  }

  Board board() {
    Board board = Board.empty(SIZE);
    for (Point point : POINTS) {
      Stone stone = stoneAt(point);
      board = stone == null ? board : board.with(point, stone);
    }
    return board;
  }

  @Override
  public String toString() {
    return cells.toString().replaceAll("(.{" + COLUMNS + "})", "$1\n");
  }

  private char cell(Point point, int offset) {
    int top = topRow();
    int at = (top + SIZE - 1 - point.row()) * COLUMNS + FIRST_POINT + 2 * point.column() + offset;
    return top < 0 ? ' ' : cells.charAt(at);
  }

  private int topRow() {
    for (int line = 0; line <= ROWS - SIZE; line++) {
      if (cells.charAt(line * COLUMNS) == TOP_ROW.charAt(0)
          && cells.charAt(line * COLUMNS + 1) == TOP_ROW.charAt(1)) {
        return line;
      }
    }
    return -1;
  }

  // The game only jumps to a cell, skips to the right, and clears the screen; the rest is only
  // style.
  private void obey(char command) {
    int comma = code.indexOf(";");
    if (command == 'H' && comma > 0) {
      row = Integer.parseInt(code, 2, comma, 10) - 1;
      column = Integer.parseInt(code, comma + 1, code.length() - 1, 10) - 1;
    } else if (command == 'C') {
      column += code.length() == 3 ? 1 : Integer.parseInt(code, 2, code.length() - 1, 10);
    } else if (command == 'J') {
      cells.replace(0, cells.length(), BLANK);
    }
  }
}
