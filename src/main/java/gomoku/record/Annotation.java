package gomoku.record;

import gomoku.rules.Point;

/**
 * A mark on a point of the board.
 *
 * @param point where it is
 * @param kind its shape
 * @param label what to draw, as one line that is safe to print: a label's text, or else {@code ^},
 *     {@code @}, {@code =} or {@code *} for a triangle, circle, square or cross
 */
public record Annotation(Point point, Kind kind, String label) {
  /** The marks of SGF. */
  public enum Kind {
    /** Text, from {@code LB}. */
    LABEL("LB", ""),
    /** From {@code TR}. */
    TRIANGLE("TR", "^"),
    /** From {@code CR}. */
    CIRCLE("CR", "@"),
    /** From {@code SQ}. */
    SQUARE("SQ", "="),
    /** From {@code MA}. */
    CROSS("MA", "*");

    final String property;
    private final String sign;

    Kind(String property, String sign) {
      this.property = property;
      this.sign = sign;
    }
  }

  /** Cleans a label's text, and gives any other kind its sign. */
  public Annotation {
    label = kind == Kind.LABEL ? SafeText.line(label) : kind.sign;
  }
}
