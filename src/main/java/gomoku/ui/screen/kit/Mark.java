package gomoku.ui.screen.kit;

/** A sign on a point of the board. A stone under a mark keeps its letter, and is lit. */
public record Mark(char symbol, Ink ink) {
  /** Where the other side's threat can be blocked. */
  public static final Mark BLOCK = new Mark('!', Ink.DANGER);

  /** A good point to play. */
  public static final Mark ADVISED = new Mark('*', Ink.ADVICE);

  /** A point that Renju forbids to x. */
  public static final Mark FORBIDDEN = new Mark('#', Ink.DANGER);
}
