package gomoku.ui.screen.kit;

import gomoku.coach.Graph;
import gomoku.ui.page.Ink;
import java.util.List;
import java.util.function.IntConsumer;

/** The graph of who was ahead, with a pointer under the move shown. A click picks a move. */
record GraphSection(List<Double> chances, int shown, IntConsumer onPick) implements Section {
  @Override
  public int rows(int columns) {
    return Graph.HEIGHT + 1;
  }

  @Override
  public void draw(Canvas canvas) {
    Graph graph = new Graph(chances, canvas.columns());
    List<String> rows = graph.rows();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        char sign = rows.get(row).charAt(column);
        Ink side = row < Graph.HEIGHT / 2 ? Ink.X : row > Graph.HEIGHT / 2 ? Ink.O : Ink.STRONG;
        canvas.put(
            column, row, String.valueOf(sign), sign == '.' || column == 1 ? Ink.FAINT : side);
      }
    }
    Canvas plot = canvas.area(Graph.MARGIN, 0, graph.columns(), canvas.rows());
    plot.put(graph.columnOf(shown), Graph.HEIGHT, "^", Ink.KEY);
    plot.onClick((column, row) -> onPick.accept(graph.moveAt(column)));
  }
}
