package gomoku.rules;

/** The eight ways to turn and mirror a square board. Every rule plays the same in each. */
public enum Symmetry {
  /** No change. */
  IDENTITY(false, false, false),
  /** A quarter turn clockwise. */
  QUARTER_TURN(true, false, true),
  /** A half turn. */
  HALF_TURN(false, true, true),
  /** A quarter turn anticlockwise. */
  THREE_QUARTER_TURN(true, true, false),
  /** Left and right change places. */
  MIRROR(false, true, false),
  /** Top and bottom change places. */
  FLIP(false, false, true),
  /** A mirror along the diagonal through a1. */
  DIAGONAL(true, false, false),
  /** A mirror along the other diagonal. */
  ANTIDIAGONAL(true, true, true);

  private final boolean swapsAxes;
  private final boolean reversesColumns;
  private final boolean reversesRows;

  Symmetry(boolean swapsAxes, boolean reversesColumns, boolean reversesRows) {
    this.swapsAxes = swapsAxes;
    this.reversesColumns = reversesColumns;
    this.reversesRows = reversesRows;
  }

  /** Returns where a point goes, on a board of this size. */
  public Point apply(Point point, int size) {
    int column = swapsAxes ? point.row() : point.column();
    int row = swapsAxes ? point.column() : point.row();
    return new Point(
        reversesColumns ? size - 1 - column : column, reversesRows ? size - 1 - row : row);
  }

  /** Returns the board with every stone moved. */
  public Board apply(Board board) {
    Board moved = Board.empty(board.size());
    for (Stone side : Stone.values()) {
      for (Point point : board.stones(side)) {
        moved = moved.with(apply(point, board.size()), side);
      }
    }
    return moved;
  }

  /** Returns the symmetry that undoes this one. */
  public Symmetry inverse() {
    return this == QUARTER_TURN
        ? THREE_QUARTER_TURN
        : this == THREE_QUARTER_TURN ? QUARTER_TURN : this;
  }
}
