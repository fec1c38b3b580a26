package gomoku.rules;

/** One of the four lines through a point. */
public enum Direction {
  /** Left to right. */
  ROW(1, 0),
  /** Bottom to top. */
  COLUMN(0, 1),
  /** Bottom left to top right. */
  RISING(1, 1),
  /** Top left to bottom right. */
  FALLING(1, -1);

  final int columns;
  final int rows;

  Direction(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
  }
}
