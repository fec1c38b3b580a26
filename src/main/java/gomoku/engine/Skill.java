package gomoku.engine;

/** How well the computer plays. */
public sealed interface Skill {
  /** One of the eight opponents, from 1, the easiest, to 8, the full engine. */
  record Level(int number) implements Skill {
    /** The strongest level. */
    public static final int MAX = 8;

    /** Checks the range. */
    public Level {
      if (number < 1 || number > MAX) {
        throw new IllegalArgumentException("The level must be from 1 to " + MAX);
      }
    }
  }

  /** The full engine, held to a nominal depth. */
  record Depth(int plies) implements Skill {
    /** The deepest that a player may ask for. */
    public static final int MAX = 30;

    /** Checks the range. */
    public Depth {
      if (plies < 1 || plies > MAX) {
        throw new IllegalArgumentException("The depth must be from 1 to " + MAX);
      }
    }
  }
}
