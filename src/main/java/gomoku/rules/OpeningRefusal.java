package gomoku.rules;

/** Why an {@link Opening} does not take a decision. */
public sealed interface OpeningRefusal {
  /** No game would take that stone. */
  record Illegal(Refusal refusal) implements OpeningRefusal {}

  /** The stone has to go elsewhere. */
  record OutsideArea(Point point, Area area) implements OpeningRefusal {}

  /** By a symmetry of the stones, the point is the same move as one that is on offer. */
  record Mirrors(Point point, Point offered) implements OpeningRefusal {}

  /** The decision does not answer the step that is due. */
  enum Mismatch implements OpeningRefusal {
    /** A choice is due, not a point. */
    CHOICE_DUE,
    /** That choice is not among the options. */
    NOT_AN_OPTION,
    /** The point is on offer already. */
    ALREADY_OFFERED,
    /** The point to keep is not one of those on offer. */
    NOT_OFFERED,
    /** Only Renju has a pass, and only once six stones are down. */
    NO_PASS
  }
}
