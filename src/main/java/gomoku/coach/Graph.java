package gomoku.coach;

import java.util.ArrayList;
import java.util.List;

/**
 * Who was ahead, as a line that rises for x and falls for o.
 *
 * @param chances x's expected result at the start and after each move
 * @param width the most columns to use; a short game gets up to three a move, and a long one shares
 */
public record Graph(List<Double> chances, int width) {
  /** The number of rows, with the level line in the middle. */
  public static final int HEIGHT = 7;

  /** The columns of the axis, left of the first move. */
  public static final int MARGIN = 2;

  private static final int WIDEST_MOVE = 3;

  /** The rows, top first. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int level = HEIGHT - 1; level >= 0; level--) {
      StringBuilder text = new StringBuilder(level == HEIGHT - 1 ? "x|" : level == 0 ? "o|" : " |");
      for (int column = 0; column < columns(); column++) {
        text.append(sign(level, level(Math.max(0, column - 1)), level(column)));
      }
      rows.add(text.toString());
    }
    return rows;
  }

  /** The column, counted from the axis, that shows the game after so many moves. */
  public int columnOf(int moveCount) {
    return moveCount * columns() / chances.size();
  }

  /** The last move count that a column stands for. */
  public int moveAt(int column) {
    return ((column + 1) * chances.size() - 1) / columns();
  }

  public int columns() {
    int room = width - MARGIN;
    return room < chances.size()
        ? room
        : Math.min(WIDEST_MOVE, room / chances.size()) * chances.size();
  }

  private int level(int column) {
    return (int) Math.round(chances.get(moveAt(column)) * (HEIGHT - 1));
  }

  /** A level is the foot of its row, so a step between two levels crosses the lower one's row. */
  private static char sign(int row, int from, int to) {
    if (from == to && row == to) {
      return '_';
    }
    if (row >= Math.min(from, to) && row < Math.max(from, to)) {
      return Math.abs(to - from) > 1 ? '|' : to > from ? '/' : '\\';
    }
    return row == HEIGHT / 2 ? '.' : ' ';
  }
}
