package gomoku.terminal;

/** The size of a terminal. Nonsense becomes 80x24, and a giant is cut down to bound memory. */
public record Size(int columns, int rows) {
  /** The most columns that are drawn on. */
  public static final int MAX_COLUMNS = 500;

  /** The most rows that are drawn on. */
  public static final int MAX_ROWS = 200;

  /** What a terminal is taken to be until it is measured. */
  static final Size USUAL = new Size(80, 24);

  /** Brings both into range. */
  public Size {
    columns = columns <= 0 ? 80 : Math.min(columns, MAX_COLUMNS);
    rows = rows <= 0 ? 24 : Math.min(rows, MAX_ROWS);
  }
}
