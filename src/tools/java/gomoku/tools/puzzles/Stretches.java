package gomoku.tools.puzzles;

import gomoku.rules.Board;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The checker's board: how many stones each side has in each stretch of five points. Points are
 * indices. Fouls are left to the rules.
 */
final class Stretches {
  private final Rule rule;
  private final int size;
  private final List<Stretch> all = new ArrayList<>();
  private final Stretch[][] through;
  private final BitSet[] stones = {new BitSet(), new BitSet()};

  /** The stretches that only one side has stones in, by that side and by how many. */
  private final BitSet[][] holding = new BitSet[2][6];

  private final long[] keys;
  private long key;

  /** Kept up under Renju alone, which needs it for fouls. */
  private Board board;

  /** Five points in a line, the points just past its ends, and each side's stones in it. */
  private static final class Stretch {
    final int id;
    final Direction direction;
    final int[] points;
    final int[] flanks;
    final BitSet mask = new BitSet();
    final int[] counts = new int[2];

    Stretch(int id, Direction direction, int[] points, int[] flanks) {
      this.id = id;
      this.direction = direction;
      this.points = points;
      this.flanks = flanks;
      IntStream.of(points).forEach(mask::set);
    }
  }

  Stretches(Game game) {
    rule = game.rule();
    size = game.size();
    board = Board.empty(size);
    keys = new Random(0).longs(2L * size * size).toArray();
    for (BitSet[] byCount : holding) {
      Arrays.setAll(byCount, count -> new BitSet());
    }
    List<List<Stretch>> byPoint = new ArrayList<>();
    IntStream.range(0, size * size).forEach(index -> byPoint.add(new ArrayList<>()));
    for (int index = 0; index < size * size; index++) {
      for (Direction direction : Direction.values()) {
        int[] points = indices(point(index), direction, 0, 1, 2, 3, 4);
        if (points.length == 5) {
          int[] flanks = indices(point(index), direction, -1, 5);
          Stretch stretch = new Stretch(all.size(), direction, points, flanks);
          all.add(stretch);
          IntStream.of(points).forEach(point -> byPoint.get(point).add(stretch));
        }
      }
    }
    through = byPoint.stream().map(each -> each.toArray(Stretch[]::new)).toArray(Stretch[][]::new);
    for (Stone side : Stone.values()) {
      game.board().stones(side).forEach(point -> toggle(index(point), side));
    }
  }

  private int[] indices(Point first, Direction direction, int... steps) {
    return IntStream.of(steps)
        .mapToObj(step -> first.step(direction, step))
        .filter(board::contains)
        .mapToInt(this::index)
        .toArray();
  }

  int index(Point point) {
    return point.column() * size + point.row();
  }

  Point point(int index) {
    return new Point(index / size, index % size);
  }

  long key() {
    return key;
  }

  boolean hasFouls() {
    return rule == Rule.RENJU;
  }

  BitSet empty() {
    BitSet empty = new BitSet();
    empty.set(0, size * size);
    empty.andNot(stones[0]);
    empty.andNot(stones[1]);
    return empty;
  }

  boolean allows(int point, Stone side) {
    return !(hasFouls() && side == Stone.X && mayFoul(point))
        || rule.foul(board, point(point), side).isEmpty();
  }

  /** A foul needs two stones on each of two lines, or three on one. */
  private boolean mayFoul(int point) {
    int lines = 0;
    for (Stretch stretch : through[point]) {
      int own = stretch.counts[Stone.O.ordinal()] == 0 ? stretch.counts[Stone.X.ordinal()] : 0;
      if (own >= 3) {
        return true;
      }
      lines |= own == 2 ? 1 << stretch.direction.ordinal() : 0;
    }
    return Integer.bitCount(lines) > 1;
  }

  /** The empty points of the stretches that a side can still win, and has so many stones in. */
  BitSet gaps(Stone side, int count) {
    BitSet gaps = new BitSet(size * size);
    BitSet found = holding[side.ordinal()][count];
    for (int id = found.nextSetBit(0); id >= 0; id = found.nextSetBit(id + 1)) {
      if (canWin(all.get(id), side)) {
        gaps.or(all.get(id).mask);
      }
    }
    gaps.andNot(stones[side.ordinal()]);
    return gaps;
  }

  /** Whether a stone here leaves at least so many different points that make five. */
  boolean opens(int point, Stone side, int fives) {
    int first = -1;
    for (Stretch stretch : through[point]) {
      if (holding[side.ordinal()][3].get(stretch.id) && canWin(stretch, side)) {
        for (int gap : stretch.points) {
          if (gap != point && gap != first && !stones[side.ordinal()].get(gap)) {
            if (fives == 1 || first >= 0) {
              return true;
            }
            first = gap;
          }
        }
      }
    }
    return false;
  }

  private boolean canWin(Stretch stretch, Stone side) {
    if (!rule.wins(6, side)) {
      for (int flank : stretch.flanks) {
        if (stones[side.ordinal()].get(flank)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Lays a stone, or lifts it. */
  void toggle(int point, Stone side) {
    int owner = side.ordinal();
    stones[owner].flip(point);
    key ^= keys[2 * point + owner];
    boolean laid = stones[owner].get(point);
    if (hasFouls()) {
      board = board.with(point(point), laid ? side : null);
    }
    for (Stretch stretch : through[point]) {
      file(stretch, false);
      stretch.counts[owner] += laid ? 1 : -1;
      file(stretch, true);
    }
  }

  private void file(Stretch stretch, boolean present) {
    int owner = stretch.counts[0] == 0 ? 1 : 0;
    if (stretch.counts[owner] >= 2 && stretch.counts[1 - owner] == 0) {
      holding[owner][stretch.counts[owner]].set(stretch.id, present);
    }
  }
}
