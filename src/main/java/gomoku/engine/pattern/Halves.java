package gomoku.engine.pattern;

import java.util.Arrays;

/**
 * Numbers the distinct halves of a line. A half is the five points on one side of an empty point,
 * nearest first, two bits each: 0 empty, 1 x, 2 o, 3 wall. Past the edge, or once both colours have
 * appeared, nothing matters to either side, so all that reads as wall.
 */
final class Halves {
  static final int LENGTH = 5;
  static final int KEYS = 1 << (2 * LENGTH);
  private static final int WALL = 3;

  private final int[] numbers = new int[KEYS];
  private final int[] halves;

  /**
   * Tells halves apart by their nearest {@code reach} points and, if asked, by whether a stone or
   * the edge ends them.
   */
  Halves(int reach, boolean keepsBlocker) {
    int[] distinct = new int[KEYS];
    int[] numberOfPlain = new int[KEYS];
    Arrays.fill(numberOfPlain, -1);
    int count = 0;
    for (int half = 0; half < KEYS; half++) {
      int plain = plain(half, reach, keepsBlocker);
      if (numberOfPlain[plain] < 0) {
        distinct[count] = plain;
        numberOfPlain[plain] = count++;
      }
      numbers[half] = numberOfPlain[plain];
    }
    halves = Arrays.copyOf(distinct, count);
  }

  int count() {
    return halves.length;
  }

  int number(int half) {
    return numbers[half];
  }

  int half(int number) {
    return halves[number];
  }

  static int at(int half, int step) {
    return half >>> (2 * step) & 3;
  }

  /** How many points a colour can use before an enemy stone or the wall. */
  static int room(int half, int code) {
    int room = 0;
    while (room < LENGTH && (at(half, room) & ~code) == 0) {
      room++;
    }
    return room;
  }

  /** Whether it is an enemy stone, and not the wall, that ends a colour's room. */
  static boolean isBlocked(int half, int code) {
    return at(half, room(half, code)) == WALL - code;
  }

  static int reversed(int half) {
    int reversed = 0;
    for (int step = 0; step < LENGTH; step++) {
      reversed = reversed << 2 | at(half, step);
    }
    return reversed;
  }

  static int withColoursSwapped(int half) {
    return (half & 0x155) << 1 | (half >>> 1 & 0x155);
  }

  static boolean hasStone(int half) {
    return withColoursSwapped(half) != half;
  }

  private static int plain(int half, int reach, boolean keepsBlocker) {
    int plain = 0;
    int seen = 0;
    for (int step = 0; step < LENGTH; step++) {
      int point = step < reach && seen != WALL ? at(half, step) : WALL;
      seen |= point;
      plain |= (seen == WALL && !keepsBlocker ? WALL : point) << (2 * step);
    }
    return plain;
  }
}
