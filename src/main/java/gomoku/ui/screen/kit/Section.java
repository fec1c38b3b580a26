package gomoku.ui.screen.kit;

/** A block of the panel beside the board. */
public interface Section {
  /** The rows that it needs at this width. */
  int rows(int columns);

  /** Draws it. The canvas may be shorter than it asked for. */
  void draw(Canvas canvas);

  /** Whether it takes whatever rows the others leave. */
  default boolean stretches() {
    return false;
  }
}
