package gomoku.ui.screen.kit;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.terminal.Input;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player's place on the board. It starts at the centre and stays where it is left. */
public final class Cursor {
  private @Nullable Point point;

  /** Returns where it is on this board: the centre, if it would be off the edge. */
  public Point on(Board board) {
    return point != null && board.contains(point) ? point : board.centre();
  }

  /** Puts it on a point. */
  public void moveTo(Point target) {
    point = target;
  }

  /** Puts it back at the centre. */
  public void reset() {
    point = null;
  }

  void bind(Canvas canvas, Board board, Consumer<Point> place) {
    canvas.bindSpare(Input.Key.UP, "wk", () -> step(board, 0, 1));
    canvas.bindSpare(Input.Key.DOWN, "sj", () -> step(board, 0, -1));
    canvas.bindSpare(Input.Key.LEFT, "ah", () -> step(board, -1, 0));
    canvas.bindSpare(Input.Key.RIGHT, "dl", () -> step(board, 1, 0));
    canvas.bindSpare(Input.Key.ENTER, " ", () -> place.accept(on(board)));
  }

  private void step(Board board, int columns, int rows) {
    Point next = new Point(on(board).column() + columns, on(board).row() + rows);
    if (board.contains(next)) {
      point = next;
    }
  }
}
