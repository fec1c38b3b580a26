package gomoku.rules;

import java.util.Locale;

/** What a player does at a {@link Step}. Its {@code toString} is what a person would type. */
public sealed interface Decision {
  /** Lays, offers or keeps a stone on a point, as the step asks. */
  record At(Point point) implements Decision {
    @Override
    public String toString() {
      return point.toString();
    }
  }

  /** Takes a side. Stones never change colour: a swap changes who holds them. */
  record Side(Stone side) implements Decision {
    @Override
    public String toString() {
      return side.toString();
    }
  }

  /** Names how many stones are to be offered. */
  record Count(int count) implements Decision {
    @Override
    public String toString() {
      return "count " + count;
    }
  }

  /** Takes no side, and goes on in the rule's other way. */
  enum Branch implements Decision {
    /** Lays two more stones, and leaves the choice to the other player. */
    TWO,
    /** Stays x, and offers ten stones. */
    TEN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
