package gomoku.engine.pattern;

/** What a stone would threaten, over all four of its lines; weakest first. */
public final class Threat {
  /** Nothing that the search treats apart. */
  public static final int NONE = 0;

  /** Two open threes. */
  public static final int DOUBLE_THREE = 1;

  /** A four, and little else. */
  public static final int FOUR = 2;

  /** A four that also builds a three or an open two, so that the attack can go on. */
  public static final int BUILDING_FOUR = 3;

  /** A four and an open three. */
  public static final int FOUR_THREE = 4;

  /** An open four, or two fours: five follows. */
  public static final int OPEN_FOUR = 5;

  /** A winning line. */
  public static final int FIVE = 6;

  private Threat() {}

  /**
   * Judges four packed patterns. A point that may be a foul promises nothing, but it still counts
   * as a four if it makes one, because a later stone can make it legal.
   */
  static int of(int patterns, boolean hasFouls) {
    int fours = 0;
    int threes = 0;
    boolean builds = false;
    for (int direction = 0; direction < 4; direction++) {
      int pattern = Pattern.along(patterns, direction);
      if (pattern == Pattern.FIVE) {
        return FIVE;
      }
      fours += pattern > Pattern.FOUR ? 2 : pattern == Pattern.FOUR ? 1 : 0;
      threes += Pattern.isOpenThree(pattern) ? 1 : 0;
      builds |= pattern >= Pattern.OPEN_TWO && pattern <= Pattern.THREE;
    }
    if (hasFouls && Suspicion.of(patterns) != Suspicion.NONE) {
      return fours > 0 ? BUILDING_FOUR : NONE;
    }
    if (fours == 0) {
      return threes > 1 ? DOUBLE_THREE : NONE;
    }
    return fours > 1 ? OPEN_FOUR : threes > 0 ? FOUR_THREE : builds ? BUILDING_FOUR : FOUR;
  }
}
