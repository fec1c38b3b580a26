package gomoku.ui.screen.kit;

import gomoku.ui.page.Ink;

/** An outline along the edge of a canvas, which rules may divide. */
public record Box(Canvas canvas) {
  public void draw() {
    across(0, "╭", "╮", "");
    across(canvas.rows() - 1, "╰", "╯", "");
    for (int row = 1; row < canvas.rows() - 1; row++) {
      side(0, row);
      side(canvas.columns() - 1, row);
    }
  }

  /** Splits it into a left and a right part, and gives the right one a heading. */
  public void divideAt(int column, String heading) {
    canvas.area(column + 1, 0, canvas.columns() - column - 2, 1).heading(0, heading);
    joint(column, 0, "┬");
    joint(column, canvas.rows() - 1, "┴");
    for (int row = 1; row < canvas.rows() - 1; row++) {
      side(column, row);
    }
  }

  /** Draws a rule from side to side, with a heading in it. */
  void rule(int row, String heading) {
    across(row, "├", "┤", heading);
  }

  private void across(int row, String left, String right, String heading) {
    canvas.heading(row, heading);
    joint(0, row, left);
    joint(canvas.columns() - 1, row, right);
  }

  private void side(int column, int row) {
    canvas.put(column, row, canvas.isDrawn() ? "│" : "|", Ink.FAINT);
  }

  private void joint(int column, int row, String drawn) {
    canvas.put(column, row, canvas.isDrawn() ? drawn : "+", Ink.FAINT);
  }
}
