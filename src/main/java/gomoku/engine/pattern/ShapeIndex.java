package gomoku.engine.pattern;

/**
 * Numbers the shapes of a line: how both colours stand within four points either way of an empty
 * point. A shape and its mirror image are one, and shapes are the same under every rule.
 */
public final class ShapeIndex {
  private static final Halves HALVES = new Halves(4, false);

  /** How many shapes there are. */
  public static final int COUNT = HALVES.count() * (HALVES.count() + 1) / 2;

  /** Stands for the shape of a point that is no longer empty. */
  public static final int TAKEN = COUNT;

  private ShapeIndex() {}

  static int of(int left, int right) {
    int high = Math.max(HALVES.number(left), HALVES.number(right));
    return high * (high + 1) / 2 + Math.min(HALVES.number(left), HALVES.number(right));
  }

  /** Unpacks one direction from the four shapes of a point, which take 16 bits each. */
  public static int along(long shapes, int direction) {
    return (char) (shapes >>> (16 * direction));
  }

  /** Returns the shape with x and o exchanged. */
  public static int withColoursSwapped(int shape) {
    return of(Halves.withColoursSwapped(left(shape)), Halves.withColoursSwapped(right(shape)));
  }

  /** Returns whether the shape holds a stone of either colour. */
  public static boolean hasStone(int shape) {
    return Halves.hasStone(left(shape)) || Halves.hasStone(right(shape));
  }

  /** Returns the shape as a window, to look up in {@link Patterns}. */
  public static int window(int shape) {
    return Halves.reversed(left(shape)) | right(shape) << 12;
  }

  private static int left(int shape) {
    return HALVES.half(high(shape));
  }

  private static int right(int shape) {
    return HALVES.half(shape - high(shape) * (high(shape) + 1) / 2);
  }

  private static int high(int shape) {
    return (int) ((Math.sqrt(8 * shape + 1) - 1) / 2);
  }
}
