package gomoku.tools.ladder;

import gomoku.engine.Engine;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** First-time players. Each takes a five, blocks a four, and otherwise sees only its own stones. */
enum Novice implements Mover {
  /** Lengthens its longest unbroken line that still has room for five. */
  LONGEST_LINE {
    @Override
    int progress(ShapeReader shapes, Point point, Stone side) {
      return Stream.of(Direction.values())
          .filter(direction -> shapes.figure(point, direction, side).shape() != Shape.NONE)
          .mapToInt(direction -> shapes.board().run(point, direction, side).size())
          .max()
          .orElse(0);
    }
  },
  /** Adds to its fullest five-point window, by choice where that adds to others too. */
  FULLEST_WINDOW {
    @Override
    int progress(ShapeReader shapes, Point point, Stone side) {
      IntSummaryStatistics stones =
          Stream.of(Direction.values())
              .mapToInt(
                  direction ->
                      Integer.bitCount(shapes.figure(point, direction, side).partnerBits()))
              .summaryStatistics();
      return 100 * stones.getMax() + (int) stones.getSum();
    }
  };

  abstract int progress(ShapeReader shapes, Point point, Stone side);

  @Override
  public Point move(Engine engine, Game game, long seed) {
    ShapeReader shapes = ShapeReader.of(game);
    Stone side = game.toMove();
    List<Point> points = new ArrayList<>(shapes.nearStones());
    if (points.isEmpty()) {
      return game.board().centre();
    }
    Collections.shuffle(points, new Random(Mover.dice(game, seed).nextLong()));
    return Collections.max(
        points,
        Comparator.comparing((Point point) -> shapes.made(point, side) == Shape.FIVE)
            .thenComparing(point -> shapes.made(point, side.opponent()) == Shape.FIVE)
            .thenComparingInt(point -> progress(shapes, point, side)));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
