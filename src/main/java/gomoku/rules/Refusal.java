package gomoku.rules;

/** Why a move may not be played. */
public sealed interface Refusal extends Ruling {
  /** Returns the reason in a few words with no full stop, such as {@code h8 is already taken}. */
  String reason();

  /** The game has ended. */
  record GameOver() implements Refusal {
    @Override
    public String reason() {
      return "the game is already over";
    }
  }

  /** The point is not on a board of this size. */
  record OffBoard(Point point, int size) implements Refusal {
    @Override
    public String reason() {
      return point + " is off the " + size + "x" + size + " board";
    }
  }

  /** The point holds a stone. */
  record Occupied(Point point) implements Refusal {
    @Override
    public String reason() {
      return point + " is already taken";
    }
  }

  /** Renju forbids the point to x. */
  record Forbidden(Point point, Foul foul) implements Refusal {
    @Override
    public String reason() {
      return point
          + " is forbidden to x: it makes "
          + (foul == Foul.OVERLINE ? "an " : "a ")
          + foul;
    }
  }
}
