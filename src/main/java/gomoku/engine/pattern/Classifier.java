package gomoku.engine.pattern;

import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.Arrays;

/** Names the pattern of a stone from the definitions: each is one stone short of a better one. */
final class Classifier {
  /** The stone's place in a window of eleven points, one bit each. */
  private static final int CENTRE = 5;

  /** Under Caro, the flags for an enemy stone at each end of the room. */
  private static final int BLOCKED_BEFORE = 1;

  private static final int BLOCKED_AFTER = 2;

  private final Rule rule;
  private final Stone side;
  private final byte[] known = new byte[(4 * 6 * 6) << 11];

  Classifier(Rule rule, Stone side) {
    this.rule = rule;
    this.side = side;
    Arrays.fill(known, (byte) -1);
  }

  /** Classifies a stone between two {@link Halves halves} of a line. */
  int pattern(int left, int right) {
    int code = side.ordinal() + 1;
    int before = Halves.room(left, code);
    int after = Halves.room(right, code);
    int stones = 1 << CENTRE;
    for (int step = 0; step < Halves.LENGTH; step++) {
      stones |= step < before && Halves.at(left, step) == code ? 1 << (CENTRE - 1 - step) : 0;
      stones |= step < after && Halves.at(right, step) == code ? 1 << (CENTRE + 1 + step) : 0;
    }
    int blocked =
        (Halves.isBlocked(left, code) ? BLOCKED_BEFORE : 0)
            | (Halves.isBlocked(right, code) ? BLOCKED_AFTER : 0);
    return pattern(stones, before, after, rule.isCaro() ? blocked : 0);
  }

  private int pattern(int stones, int before, int after, int blocked) {
    int index = ((blocked * 6 + before) * 6 + after) << 11 | stones;
    if (known[index] < 0) {
      known[index] = (byte) derive(stones, before, after, blocked);
    }
    return known[index];
  }

  private int derive(int stones, int before, int after, int blocked) {
    if (blocked == (BLOCKED_BEFORE | BLOCKED_AFTER) && before + after < 5) {
      return Pattern.DEAD;
    }
    int run =
        Integer.numberOfTrailingZeros(~(stones >>> CENTRE))
            + Integer.numberOfLeadingZeros(~(stones << (Integer.SIZE - CENTRE)));
    if (run >= 5) {
      return rule.wins(run, side) ? Pattern.FIVE : Pattern.OVERLINE;
    }
    int best = Pattern.DEAD;
    int ways = 0;
    for (int at = CENTRE - Math.min(before, 4); at <= CENTRE + Math.min(after, 4); at++) {
      if ((stones >>> at & 1) == 0) {
        int next = pattern(stones | 1 << at, before, after, blocked);
        if (next != Pattern.DOUBLE_FOUR && next >= best) {
          ways = next == best ? ways + 1 : 1;
          best = next;
        }
      }
    }
    boolean asOne = best == Pattern.FIVE && blocked != 0 && canStop(stones, before, after, blocked);
    return oneShortOf(best, asOne ? 1 : ways, run);
  }

  /** Under Caro one stone may stop two fives: it takes a point of one and an end of the other. */
  private boolean canStop(int stones, int before, int after, int blocked) {
    for (int room = 0; room < Halves.LENGTH; room++) {
      int low = 1 << (CENTRE - 1 - room);
      int high = 1 << (CENTRE + 1 + room);
      if (room < before
          && (stones & low) == 0
          && pattern(stones & -low, room, after, blocked | BLOCKED_BEFORE) < Pattern.FOUR) {
        return true;
      }
      if (room < after
          && (stones & high) == 0
          && pattern(stones & (high - 1), before, room, blocked | BLOCKED_AFTER) < Pattern.FOUR) {
        return true;
      }
    }
    return false;
  }

  private int oneShortOf(int best, int ways, int run) {
    boolean hasFouls = rule == Rule.RENJU && side == Stone.X;
    return switch (best) {
      case Pattern.FIVE ->
          ways == 1 ? Pattern.FOUR : hasFouls && run < 4 ? Pattern.DOUBLE_FOUR : Pattern.OPEN_FOUR;
      case Pattern.OPEN_FOUR -> ways == 1 ? Pattern.OPEN_THREE : Pattern.WIDE_THREE;
      case Pattern.FOUR -> Pattern.THREE;
      case Pattern.WIDE_THREE -> Pattern.WIDE_TWO;
      case Pattern.OPEN_THREE -> Pattern.OPEN_TWO;
      case Pattern.THREE -> Pattern.TWO;
      case Pattern.WIDE_TWO, Pattern.OPEN_TWO -> Pattern.OPEN_ONE;
      case Pattern.TWO -> Pattern.ONE;
      default -> Pattern.DEAD;
    };
  }
}
