package gomoku.engine.pattern;

/**
 * What a stone would make along one line, weakest first. In the drawings {@code *} is the stone and
 * {@code |} is an enemy stone or the edge. These are ints because they are packed, four bits each.
 */
public final class Pattern {
  /** No five can ever pass through the stone: {@code |.*x.|}. */
  public static final int DEAD = 0;

  /** Six or more, where that does not win: {@code xx*xxx}. */
  public static final int OVERLINE = 1;

  /** One stone from a two: {@code |*....}. */
  public static final int ONE = 2;

  /** One stone from an open two: {@code ..*...}. */
  public static final int OPEN_ONE = 3;

  /** One stone from a three: {@code |x*...}. */
  public static final int TWO = 4;

  /** One stone from an open three, but not from a wide one: {@code .x..*.}. */
  public static final int OPEN_TWO = 5;

  /** One stone from a wide three: {@code ..x*...}. */
  public static final int WIDE_TWO = 6;

  /** One stone from a four: {@code |xx*..}. */
  public static final int THREE = 7;

  /** One stone from an open four, in one way: {@code .xx.*.}. */
  public static final int OPEN_THREE = 8;

  /** One stone from an open four, in two ways: {@code ..xx*..}. */
  public static final int WIDE_THREE = 9;

  /** One stone from five: {@code |xxx*.}. */
  public static final int FOUR = 10;

  /** Two fours on one line, where that is a foul: {@code x.x*x.x}. */
  public static final int DOUBLE_FOUR = 11;

  /** One stone from five, in two ways: {@code .xxx*.}. */
  public static final int OPEN_FOUR = 12;

  /** A winning line: {@code xx*xx}. */
  public static final int FIVE = 13;

  /** How many patterns there are. */
  public static final int COUNT = 14;

  private Pattern() {}

  /** Unpacks one direction from the four patterns of a point. */
  public static int along(int patterns, int direction) {
    return patterns >>> (4 * direction) & 15;
  }

  /** Returns whether one more stone makes an open four. */
  public static boolean isOpenThree(int pattern) {
    return pattern == OPEN_THREE || pattern == WIDE_THREE;
  }
}
