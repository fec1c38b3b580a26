package gomoku.rules;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a player does at a {@link Step}. Its {@code toString} is what a person would type. */
public sealed interface Decision {
  /**
   * Reads {@code h8}, {@code x}, {@code take o}, {@code count 3}, {@code two} or {@code pass}, in
   * any case.
   */
  static Optional<Decision> parse(String text) {
    String words = text.toLowerCase(Locale.ROOT).replaceFirst("^(take|place) +", "");
    if (words.matches("count +\\d{1,3}")) {
      return Optional.of(new Count(Integer.parseInt(words.substring("count".length()).strip())));
    }
    return Stream.<Decision>of(
            new Side(Stone.X), new Side(Stone.O), Branch.TWO, Branch.TEN, new Pass())
        .filter(choice -> choice.toString().equals(words))
        .findFirst()
        .or(() -> Point.parse(words).map(At::new));
  }

  /** Lays, offers or keeps a stone on a point, as the step asks. */
  record At(Point point) implements Decision {
    @Override
    public String toString() {
      return point.toString();
    }
  }

  /** Lays no stone, as Renju allows once the opening is over. */
  record Pass() implements Decision {
    @Override
    public String toString() {
      return "pass";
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
