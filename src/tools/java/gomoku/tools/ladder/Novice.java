package gomoku.tools.ladder;

import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** A first-time player: takes a five, blocks a four, and otherwise lengthens its own best line. */
final class Novice {
  private Novice() {}

  static Point move(Game game, Random random) {
    Shapes shapes = Shapes.of(game);
    Stone side = game.toMove();
    List<Point> points = new ArrayList<>(shapes.nearStones());
    if (points.isEmpty()) {
      return game.board().centre();
    }
    Collections.shuffle(points, random);
    return Collections.max(
        points,
        Comparator.comparing((Point point) -> shapes.made(point, side) == Shape.FIVE)
            .thenComparing(point -> shapes.made(point, side.opponent()) == Shape.FIVE)
            .thenComparingInt(point -> longestRun(shapes, point, side)));
  }

  /** It counts unbroken stones only, on lines that still have room for five. */
  private static int longestRun(Shapes shapes, Point point, Stone side) {
    return Arrays.stream(Direction.values())
        .filter(direction -> shapes.figure(point, direction, side).shape() != Shape.NONE)
        .mapToInt(direction -> shapes.board().run(point, direction, side).size())
        .max()
        .orElse(0);
  }
}
