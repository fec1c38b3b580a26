package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.List;

/** One thing that a move achieves. Two moves that achieve the same have equal purposes. */
public sealed interface Purpose {
  /** Makes a shape of the mover's own. */
  record Makes(Shape shape, List<BoardLine> lines) implements Purpose {}

  /** Blocks a three or a four; of an open four, only one end. */
  record Blocks(BoardThreat threat) implements Purpose {}

  /** Takes a point on which the other side could have made this shape. */
  record Denies(Shape shape, List<BoardLine> lines) implements Purpose {}

  /** Would win by force if it were left unanswered. */
  record Prepares(ForcedWin win) implements Purpose {}

  /**
   * Stops a forced win.
   *
   * @param at the winner's move that no longer works
   */
  record Stops(ForcedWin win, Means means, Point at) implements Purpose {
    static Stops of(Game game, Point point, ForcedWin win) {
      Stone side = game.toMove();
      ShapeReader without = ShapeReader.of(win.from());
      // The win may have been found after another move, which this one replaces.
      ShapeReader with = ShapeReader.of(game).with(point, side);
      List<Point> line = win.toDecisive();
      for (int ply = 0; ply < line.size(); ply++) {
        Point next = line.get(ply);
        Stone mover = ply % 2 == 0 ? win.side() : side;
        Shape was = without.made(next, mover);
        Shape is = with.made(next, mover);
        if (mover != side && next.equals(point)) {
          return new Stops(win, Means.TAKES_THE_POINT, next);
        }
        if (mover != side && !is.atLeast(was) && was.atLeast(Shape.OPEN_THREE)) {
          boolean four = was.holdsFour() && !is.holdsFour();
          return new Stops(win, four ? Means.SPOILS_THE_FOUR : Means.SPOILS_THE_THREE, next);
        }
        if (mover == side && is.holdsFour() && !was.holdsFour()) {
          return new Stops(win, Means.BLOCKS_WITH_A_FOUR, next);
        }
        without = without.with(next, mover);
        with = with.with(next, mover);
      }
      boolean forcing = ShapeReader.of(game).made(point, side).atLeast(Shape.OPEN_THREE);
      return new Stops(win, forcing ? Means.STRIKES_FIRST : Means.OTHER, line.get(0));
    }
  }

  /** How a move stops a forced win. */
  enum Means {
    TAKES_THE_POINT,
    SPOILS_THE_FOUR,
    SPOILS_THE_THREE,
    /** One of the forced blocks would now make a four, which has to be answered. */
    BLOCKS_WITH_A_FOUR,
    STRIKES_FIRST,
    OTHER
  }
}
