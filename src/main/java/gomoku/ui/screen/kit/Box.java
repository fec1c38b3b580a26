package gomoku.ui.screen.kit;

import gomoku.ui.page.Ink;

/** An outline along the edge of a canvas, which rules may divide. */
record Box(Canvas canvas) {
  void draw() {
    across(0, "╭", "╮", "");
    across(canvas.rows() - 1, "╰", "╯", "");
    for (int row = 1; row < canvas.rows() - 1; row++) {
      side(0, row);
      side(canvas.columns() - 1, row);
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
    canvas.put(column, row, "│", Ink.FAINT);
  }

  private void joint(int column, int row, String drawn) {
    canvas.put(column, row, drawn, Ink.FAINT);
  }
}
