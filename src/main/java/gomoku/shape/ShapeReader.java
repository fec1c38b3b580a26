package gomoku.shape;

import static gomoku.shape.Figure.REACH;

import gomoku.rules.Board;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;

/** Reads what a stone would make on a board, by counting stones in each stretch of five points. */
public record ShapeReader(Board board, Rule rule) {
  private static final int STRETCH = 0b11111;
  private static final int POINT = 1 << REACH;

  /** Reads a game as it stands. */
  public static ShapeReader of(Game game) {
    return new ShapeReader(game.board(), game.rule());
  }

  /** Reads the board with one more stone on it. */
  public ShapeReader with(Point point, Stone side) {
    return new ShapeReader(board.with(point, side), rule);
  }

  /** Returns whether a side may play on a point. */
  public boolean allows(Point point, Stone side) {
    return board.isEmpty(point) && rule.foul(board, point, side).isEmpty();
  }

  /** Returns what a side's stone on a point makes on all its lines together, forbidden or not. */
  public Shape made(Point point, Stone side) {
    Shape made = Shape.NONE;
    for (Direction direction : Direction.values()) {
      made = made.and(figure(point, direction, side).shape());
    }
    return made;
  }

  /** Returns the points where a side may play to make at least this shape, in order. */
  public List<Point> making(Shape least, Stone side) {
    int needed = least.atLeast(Shape.FOUR_THREE) ? 3 : least.atLeast(Shape.THREE) ? 2 : 0;
    int[] inLine = mostInLine(side);
    return nearStones().stream()
        .filter(point -> inLine[index(point)] >= needed)
        .filter(point -> made(point, side).atLeast(least) && allows(point, side))
        .toList();
  }

  /** For each point, the most stones that a side has within four of it on any one line. */
  private int[] mostInLine(Stone side) {
    List<Point> stones = board.stones(side);
    int[] most = new int[board.size() * board.size()];
    for (Direction direction : Direction.values()) {
      int[] counts = new int[most.length];
      for (Point stone : stones) {
        for (int steps = 1 - REACH; steps < REACH; steps++) {
          Point point = stone.step(direction, steps);
          if (board.contains(point)) {
            most[index(point)] = Math.max(most[index(point)], ++counts[index(point)]);
          }
        }
      }
    }
    return most;
  }

  private int index(Point point) {
    return point.column() * board.size() + point.row();
  }

  /** Returns the empty points within two of a stone, in order. No other point makes a three. */
  public List<Point> nearStones() {
    int size = board.size();
    int[] near = new int[size];
    for (Stone side : Stone.values()) {
      for (Point stone : board.stones(side)) {
        int last = Math.min(size - 1, stone.column() + 2);
        for (int column = Math.max(0, stone.column() - 2); column <= last; column++) {
          near[column] |= STRETCH << stone.row() >> 2;
        }
      }
    }
    List<Point> points = new ArrayList<>();
    for (int column = 0; column < size; column++) {
      for (int rows = near[column]; rows != 0; rows &= rows - 1) {
        Point point = new Point(column, Integer.numberOfTrailingZeros(rows));
        if (board.isEmpty(point)) {
          points.add(point);
        }
      }
    }
    return points;
  }

  /** Returns what a side's stone on a point makes along one line. */
  public Figure figure(Point point, Direction direction, Stone side) {
    int own = POINT;
    int blocked = 0;
    int spoilers = 0;
    for (int bit = 0; bit <= 2 * REACH; bit++) {
      Point next = point.step(direction, bit - REACH);
      Stone stone = board.at(next);
      if (stone == side) {
        own |= 1 << bit;
      } else if (bit != REACH && (stone != null || !board.contains(next))) {
        blocked |= 1 << bit;
        spoilers |= stone != null && rule.isCaro() ? 1 << bit : 0;
      }
    }
    if (own == POINT) {
      return new Figure(Shape.NONE, point, direction, 0);
    }
    boolean exact = !rule.wins(6, side);
    Shape best = Shape.NONE;
    int bestStones = POINT;
    boolean bestIsSafe = true;
    int previous = 0;
    for (int stretch = STRETCH << 1; (stretch & POINT) != 0; stretch <<= 1) {
      int flanks = (stretch << 1 | stretch >> 1) & ~stretch;
      boolean live =
          (blocked & stretch) == 0
              && !(exact && (own & flanks) != 0)
              && (spoilers & flanks) != flanks;
      // Under Caro a stretch with one end blocked is stopped at the other, as is its neighbour.
      boolean safe = (spoilers & flanks) == 0;
      int stones = live ? own & stretch : 0;
      // The same stones in two neighbouring stretches have room at both ends.
      Shape shape = shape(Integer.bitCount(stones), safe && stones == previous);
      boolean second = shape == Shape.FOUR && best == Shape.FOUR && safe && bestIsSafe;
      if (second && differ(stretch, stones, bestStones)) {
        best = Shape.DOUBLE_FOUR;
        bestStones |= stones;
      } else if (!best.atLeast(shape)) {
        best = shape;
        bestStones = stones;
        bestIsSafe = safe;
      }
      previous = safe ? stones : 0;
    }
    return new Figure(best, point, direction, bestStones & ~POINT);
  }

  /** Two fours on a line are one if the same gap completes both, as in {@code xxx.xx}. */
  private static boolean differ(int stretch, int stones, int earlierStones) {
    int gap = stretch & ~stones;
    int withGap = earlierStones | gap;
    return withGap >>> Integer.numberOfTrailingZeros(withGap) != STRETCH;
  }

  private static Shape shape(int stones, boolean open) {
    return switch (stones) {
      case 5 -> Shape.FIVE;
      case 4 -> open ? Shape.OPEN_FOUR : Shape.FOUR;
      case 3 -> open ? Shape.OPEN_THREE : Shape.THREE;
      case 2 -> open ? Shape.OPEN_TWO : Shape.TWO;
      default -> Shape.NONE;
    };
  }
}
