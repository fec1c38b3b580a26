package gomoku.ui.page;

/** What a piece of text is, from which a {@link Theme} decides how it looks. */
public enum Ink {
  PLAIN,
  /** Rules, borders and asides. */
  FAINT,
  /** Titles and headings. */
  STRONG,
  /** The key in a label. */
  KEY,
  /** The chosen line of a menu. */
  SELECTED,
  GOOD,
  WARNING,
  /** The letter x in text. */
  X,
  /** The letter o in text. */
  O,
  /** Empty points. This and the inks below have the board's background. */
  GRID,
  X_STONE,
  O_STONE,
  /** An x on a large board. */
  X_TILE,
  /** An o on a large board. */
  O_TILE,
  /** A stone that is pointed out, as in the winning line. */
  LIT,
  CURSOR,
  /** A mark on a point to beware of. */
  DANGER,
  /** A mark on a point to play. */
  ADVICE
}
