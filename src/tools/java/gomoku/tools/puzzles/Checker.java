package gomoku.tools.puzzles;

import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Proves wins by fours and threes, under freestyle or standard, with no code of the engine's or the
 * coach's. All it knows is how many stones each side has in each stretch of five points.
 *
 * <p>The defender tries every point in a stretch where either side has three. Any other move makes
 * no four and leaves every three whole, so it loses to an open four at once.
 */
public final class Checker {
  private static final int ATTACKER = 0;
  private static final int DEFENDER = 1;

  private final boolean exact;
  private final List<Stretch> stretches = new ArrayList<>();
  private final List<List<Stretch>> through = new ArrayList<>();
  private final BitSet[] stones = {new BitSet(), new BitSet()};

  /** The stretches that only one side has stones in, by that side and by how many. */
  private final BitSet[][] holding = new BitSet[2][6];

  private final long[] keys;
  private final Map<Long, Integer> failsWithin = new HashMap<>();
  private final Map<Long, Integer> winsWithin = new HashMap<>();
  private long key;
  private long budget;

  /** Five points in a line, the points just past its ends, and each side's stones in it. */
  private static final class Stretch {
    final int id;
    final int[] points;
    final int[] flanks;
    final int[] counts = new int[2];

    Stretch(int id, int[] points, int[] flanks) {
      this.id = id;
      this.points = points;
      this.flanks = flanks;
    }
  }

  /** Sets up a game for its side to move. Past {@code budget} positions, nothing more is proved. */
  public Checker(Game game, long budget) {
    if (game.rule() == Rule.RENJU) {
      throw new IllegalArgumentException("The checker does not know Renju's forbidden points");
    }
    this.budget = budget;
    exact = game.rule() == Rule.STANDARD;
    for (BitSet[] byCount : holding) {
      Arrays.setAll(byCount, count -> new BitSet());
    }
    int size = game.size();
    keys = new Random(0).longs(2L * size * size).toArray();
    IntStream.range(0, size * size).forEach(index -> through.add(new ArrayList<>()));
    for (int index = 0; index < size * size; index++) {
      for (Direction direction : Direction.values()) {
        addStretch(game, new Point(index / size, index % size), direction);
      }
    }
    for (Stone side : Stone.values()) {
      for (Point point : game.board().stones(side)) {
        toggle(point.column() * size + point.row(), side == game.toMove() ? ATTACKER : DEFENDER);
      }
    }
  }

  private void addStretch(Game game, Point first, Direction direction) {
    int[] points = indices(game, first, direction, 0, 1, 2, 3, 4);
    if (points.length == 5) {
      Stretch stretch =
          new Stretch(stretches.size(), points, indices(game, first, direction, -1, 5));
      stretches.add(stretch);
      IntStream.of(points).forEach(point -> through.get(point).add(stretch));
    }
  }

  private static int[] indices(Game game, Point first, Direction direction, int... steps) {
    return IntStream.of(steps)
        .mapToObj(step -> first.step(direction, step))
        .filter(game.board()::contains)
        .mapToInt(point -> point.column() * game.size() + point.row())
        .toArray();
  }

  /** Returns whether the side to move makes five within so many plies, against every defence. */
  public boolean wins(int plies) {
    if (!gaps(ATTACKER, 4).isEmpty()) {
      return plies >= 1;
    }
    if (plies < 3 || plies <= failsWithin.getOrDefault(key, 0) || --budget < 0) {
      return false;
    }
    if (plies >= winsWithin.getOrDefault(key, Integer.MAX_VALUE)) {
      return true;
    }
    BitSet blocks = gaps(DEFENDER, 4);
    boolean wins =
        blocks.isEmpty()
            ? anyWins(gaps(ATTACKER, 3), plies) || (plies >= 5 && anyWins(gaps(ATTACKER, 2), plies))
            : anyWins(blocks, plies);
    (wins ? winsWithin : failsWithin).put(key, plies);
    return wins;
  }

  /** Returns whether the budget has run out, after which a {@code false} means nothing. */
  public boolean gaveUp() {
    return budget < 0;
  }

  private boolean anyWins(BitSet moves, int plies) {
    for (int move = moves.nextSetBit(0); move >= 0; move = moves.nextSetBit(move + 1)) {
      toggle(move, ATTACKER);
      boolean wins = everyDefenceFails(plies - 1);
      toggle(move, ATTACKER);
      if (wins) {
        return true;
      }
    }
    return false;
  }

  private boolean everyDefenceFails(int plies) {
    if (!gaps(DEFENDER, 4).isEmpty()) {
      return false;
    }
    BitSet defences = gaps(ATTACKER, 4);
    if (defences.isEmpty()) {
      if (plies < 4 || !wins(3)) {
        return false;
      }
      defences = gaps(ATTACKER, 3);
      defences.or(gaps(DEFENDER, 3));
    }
    for (int move = defences.nextSetBit(0); move >= 0; move = defences.nextSetBit(move + 1)) {
      toggle(move, DEFENDER);
      boolean wins = wins(plies - 1);
      toggle(move, DEFENDER);
      if (!wins) {
        return false;
      }
    }
    return true;
  }

  /** Returns the empty points of the stretches that a side can still win, and has so many in. */
  private BitSet gaps(int side, int count) {
    BitSet gaps = new BitSet();
    BitSet found = holding[side][count];
    for (int id = found.nextSetBit(0); id >= 0; id = found.nextSetBit(id + 1)) {
      Stretch stretch = stretches.get(id);
      if (!(exact && IntStream.of(stretch.flanks).anyMatch(stones[side]::get))) {
        for (int point : stretch.points) {
          gaps.set(point);
        }
      }
    }
    gaps.andNot(stones[side]);
    return gaps;
  }

  private void toggle(int point, int side) {
    stones[side].flip(point);
    key ^= keys[2 * point + side];
    int change = stones[side].get(point) ? 1 : -1;
    for (Stretch stretch : through.get(point)) {
      file(stretch, false);
      stretch.counts[side] += change;
      file(stretch, true);
    }
  }

  private void file(Stretch stretch, boolean present) {
    int owner = stretch.counts[ATTACKER] == 0 ? DEFENDER : ATTACKER;
    if (stretch.counts[owner] >= 2 && stretch.counts[1 - owner] == 0) {
      holding[owner][stretch.counts[owner]].set(stretch.id, present);
    }
  }
}
