package gomoku.rules;

/** A side, and the stones it places. */
public enum Stone {
  /** Moves first; black in other programs. */
  X,
  /** Moves second; white in other programs. */
  O;

  /** Returns the other side. */
  public Stone opponent() {
    return this == X ? O : X;
  }

  /** Returns {@code x} or {@code o}. */
  @Override
  public String toString() {
    return this == X ? "x" : "o";
  }
}
