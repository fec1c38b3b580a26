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
    int level = Graph.HEIGHT / 2;
    for (int row = 0; row < rows.size(); row++) {
      canvas.put(0, row, rows.get(row), row == level ? Ink.FAINT : row < level ? Ink.X : Ink.O);
    }
    canvas.put(graph.columnOf(shown), Graph.HEIGHT, "^", Ink.KEY);
    canvas
        .area(0, 0, graph.columns(), canvas.rows())
        .onClick((column, row) -> onPick.accept(graph.moveAt(column)));
  }
}
