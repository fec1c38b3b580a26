package gomoku.coach;

import java.util.ArrayList;
import java.util.List;

/**
 * Who was ahead, as bars of {@code x} above a level line and of {@code o} below it.
 *
 * @param chances x's expected result at the start and after each move
 * @param width the most columns to use; a short game gets two a move, and a long one shares them
 */
public record Graph(List<Double> chances, int width) {
  /** The number of rows, with the level line in the middle. */
  public static final int HEIGHT = 7;

  private static final int HALF = HEIGHT / 2;

  /** The rows, top first. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int row = HALF; row >= -HALF; row--) {
      StringBuilder text = new StringBuilder();
      for (int column = 0; column < columns(); column++) {
        long lead = Math.round((chances.get(moveAt(column)) - 0.5) * 2 * HALF);
        char above = lead >= row ? 'x' : ' ';
        char below = lead <= row ? 'o' : ' ';
        text.append(row == 0 ? '-' : row > 0 ? above : below);
      }
      rows.add(text.toString());
    }
    return rows;
  }

  /** The column that shows the game after so many moves. */
  public int columnOf(int moveCount) {
    return moveCount * columns() / chances.size();
  }

  /** The last move count that a column stands for. */
  public int moveAt(int column) {
    return ((column + 1) * chances.size() - 1) / columns();
  }

  public int columns() {
    return 2 * chances.size() <= width ? 2 * chances.size() : Math.min(width, chances.size());
  }
}
