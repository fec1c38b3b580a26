package gomoku.ui.screen.kit;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.ui.Mark;
import java.util.List;
import java.util.Map;

/** A few stones on a little board, to show what the theme looks like. */
public final class ThemePreview {
  public static final int COLUMNS = 13;
  public static final int ROWS = 5;

  private static final int SIZE = 5;

  private ThemePreview() {}

  /** Draws it as large as it fits. */
  public static void draw(Canvas canvas) {
    Game game = Game.start(SIZE, Rule.FREESTYLE);
    for (String point : List.of("b3", "c3", "c2", "d4", "d3", "b2")) {
      game = game.play(Point.of(point)).orElseThrow();
    }
    BoardLayout layout = new BoardLayout(SIZE, 1, false, false);
    for (int scale = 1; scale <= canvas.frame.maxScale(); scale++) {
      BoardLayout larger = new BoardLayout(SIZE, scale, true, false);
      if (larger.rows() - 1 <= canvas.rows()
          && larger.columns() - BoardLayout.GUTTER <= canvas.columns()) {
        layout = larger;
      }
    }
    Map<Point, Mark> marks = layout.bordered() ? Map.of(Point.of("e5"), Mark.BLOCK) : Map.of();
    new BoardView(game, layout, marks, Map.of(), layout.bordered() ? Point.of("b4") : null, 0)
        .draw(canvas.area(-BoardLayout.GUTTER, -1, layout.columns(), layout.rows()));
  }
}
