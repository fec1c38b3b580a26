package gomoku.engine.pattern;

/** What the four patterns of a point say about a Renju foul there. */
public enum Suspicion {
  /** The point is legal. */
  NONE,
  /** It is a foul if two of its threes are real. */
  DOUBLE_THREE,
  /** It makes an overline or two fours. */
  CERTAIN;

  /** Judges x's four packed patterns. */
  public static Suspicion of(int patterns) {
    int fours = 0;
    int threes = 0;
    boolean certain = false;
    for (int direction = 0; direction < 4; direction++) {
      int pattern = Pattern.along(patterns, direction);
      if (pattern == Pattern.FIVE) {
        return NONE;
      }
      certain |= pattern == Pattern.OVERLINE || pattern == Pattern.DOUBLE_FOUR;
      fours += pattern >= Pattern.FOUR ? 1 : 0;
      threes += Pattern.isOpenThree(pattern) ? 1 : 0;
    }
    return certain || fours > 1 ? CERTAIN : threes > 1 ? DOUBLE_THREE : NONE;
  }
}
