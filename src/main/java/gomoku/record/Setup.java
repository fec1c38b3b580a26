package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stones put on the board or taken off it outside play, and who moves next. */
record Setup(List<Change> changes, Stone toMove) {
  /** A null stone clears the point. */
  record Change(Point point, @Nullable Stone stone) {}

  static Setup between(Board before, Game after) {
    List<Change> changes = new ArrayList<>();
    for (int column = 0; column < before.size(); column++) {
      for (int row = 0; row < before.size(); row++) {
        Point point = new Point(column, row);
        if (before.at(point) != after.board().at(point)) {
          changes.add(new Change(point, after.board().at(point)));
        }
      }
    }
    return new Setup(List.copyOf(changes), after.toMove());
  }

  Game applyTo(Game game) {
    Board board = game.board();
    for (Change change : changes) {
      board = board.with(change.point(), change.stone());
    }
    return Game.setUp(board, game.rule(), toMove);
  }
}
