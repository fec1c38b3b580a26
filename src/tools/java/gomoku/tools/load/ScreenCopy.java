package gomoku.tools.load;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a player sees in an 80x24 terminal, where games are 15x15. Clocks and replies redraw the
 * screen too, so only the picture can say when a key has had its effect.
 */
final class ScreenCopy {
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

  /** Returns what follows a text, up to a full stop; null if the text is not shown. */
  @Nullable String after(String text) {
    int start = cells.indexOf(text);
    int end = cells.indexOf(".", start);
    return start < 0 || end < 0 ? null : cells.substring(start + text.length(), end);
  }

  /** Returns whether the terminal's own cursor, as at a prompt, follows a text. */
  boolean showsBeforeCaret(String text) {
    int start = row * COLUMNS + column - text.length();
    return start >= 0 && cells.indexOf(text, start) == start;
  }

  boolean showsLobby() {
    return shows("Play anyone now");
  }

  boolean showsBoard() {
    return topRow() >= 0;
  }

  @Nullable Stone stoneAt(Point point) {
    return switch (Character.toLowerCase(cell(topRow(), point, 0))) {
      case 'x' -> Stone.X;
      case 'o' -> Stone.O;
      default -> null;
    };
  }

  boolean hasCursorAt(Point point) {
    return hasCursorAt(topRow(), point);
  }

  @Nullable Point cursor() {
    int top = topRow();
    for (Point point : POINTS) {
      if (hasCursorAt(top, point)) {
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

  private boolean hasCursorAt(int top, Point point) {
    // Beside the last move, one of the two brackets is a bar.
    return cell(top, point, -1) == '[' || cell(top, point, 1) == ']';
  }

  private char cell(int top, Point point, int offset) {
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

  // The game jumps to a cell, skips to the right, and clears the screen; the rest is style.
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
