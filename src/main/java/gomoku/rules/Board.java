package gomoku.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable square of points and the stones on them. It knows no rule and no turn. */
public final class Board {
  /** The smallest board on which five fit in a row. */
  public static final int MIN_SIZE = 5;

  /** The largest board, as used in engine tournaments. */
  public static final int MAX_SIZE = 20;

  /** The usual board. */
  public static final int DEFAULT_SIZE = 15;

  private final int size;
  private final @Nullable Stone[] stones;

  private Board(int size, @Nullable Stone[] stones) {
    this.size = size;
    this.stones = stones;
  }

  /**
   * Returns a board with no stones.
   *
   * @throws IllegalArgumentException unless the size is from 5 to 20
   */
  public static Board empty(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "The board size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + size);
    }
    return new Board(size, new Stone[size * size]);
  }

  /** Returns the number of points along one side. */
  public int size() {
    return size;
  }

  /** Returns the middle point; on an even board, the one above and right of the middle. */
  public Point centre() {
    return new Point(size / 2, size / 2);
  }

  /** Returns whether the point lies on this board. */
  public boolean contains(Point point) {
    return point.column() >= 0 && point.column() < size && point.row() >= 0 && point.row() < size;
  }

  /** Returns the stone on a point, or null if the point is empty or off the board. */
  public @Nullable Stone at(Point point) {
    return contains(point) ? stones[index(point)] : null;
  }

  /** Returns whether the point is on the board and holds no stone. */
  public boolean isEmpty(Point point) {
    return contains(point) && stones[index(point)] == null;
  }

  /** Returns whether every point holds a stone. */
  public boolean isFull() {
    return !Arrays.asList(stones).contains(null);
  }

  /**
   * Returns this board with a stone on the point, or with the point cleared if the stone is null.
   *
   * @throws IllegalArgumentException if the point is off the board
   */
  public Board with(Point point, @Nullable Stone stone) {
    if (!contains(point)) {
      throw new IllegalArgumentException(point + " is off the " + size + "x" + size + " board");
    }
    @Nullable Stone[] changed = stones.clone();
    changed[index(point)] = stone;
    return new Board(size, changed);
  }

  /** Returns the points that hold one side's stones, in order. */
  public List<Point> stones(Stone side) {
    return holding(side);
  }

  /** Returns the empty points, in order. */
  public List<Point> emptyPoints() {
    return holding(null);
  }

  /**
   * Returns the unbroken run of a side's stones through a point, from one end to the other. The
   * point itself counts as that side's, whatever it holds.
   */
  public List<Point> run(Point point, Direction direction, Stone side) {
    Point first = point;
    while (at(first.step(direction, -1)) == side) {
      first = first.step(direction, -1);
    }
    List<Point> run = new ArrayList<>();
    for (Point next = first;
        next.equals(point) || at(next) == side;
        next = next.step(direction, 1)) {
      run.add(next);
    }
    return List.copyOf(run);
  }

  private List<Point> holding(@Nullable Stone stone) {
    List<Point> points = new ArrayList<>();
    for (int index = 0; index < stones.length; index++) {
      if (stones[index] == stone) {
        points.add(new Point(index / size, index % size));
      }
    }
    return List.copyOf(points);
  }

  private int index(Point point) {
    return point.column() * size + point.row();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && Arrays.equals(stones, board.stones);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(stones);
  }

  /** Returns the rows from the top down, with {@code x}, {@code o} and {@code .} for points. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = size - 1; row >= 0; row--) {
      for (int column = 0; column < size; column++) {
        Stone stone = at(new Point(column, row));
        text.append(stone == null ? "." : stone).append(column == size - 1 ? '\n' : ' ');
      }
    }
    return text.toString();
  }
}
