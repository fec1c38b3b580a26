package gomoku.coach;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The puzzles that come with the game, which are read when they are first wanted. */
public final class Puzzles {
  private static final List<Puzzle> SHIPPED = PuzzleFile.parse(Resources.text("puzzles.txt"));

  /** Ratings this near each other count as equal, so that the lower id comes first. */
  private static final int RATING_BAND = 100;

  private static final int DAILY_FROM = 800;
  private static final int DAILY_TO = 1500;

  /** A prime, so that striding by it meets every daily puzzle before any comes round again. */
  private static final int DAILY_STRIDE = 7919;

  private Puzzles() {}

  /** In the order of their ids. */
  public static List<Puzzle> shipped() {
    return SHIPPED;
  }

  public static Optional<Puzzle> nearest(Stream<Puzzle> puzzles, int rating) {
    return puzzles.min(
        Comparator.comparingInt((Puzzle puzzle) -> Math.abs(puzzle.rating() - rating) / RATING_BAND)
            .thenComparingInt(Puzzle::id));
  }

  /** The same for every player on that date. */
  public static Puzzle daily(LocalDate date) {
    List<Puzzle> middling =
        SHIPPED.stream()
            .filter(it -> it.rating() >= DAILY_FROM && it.rating() <= DAILY_TO)
            .toList();
    return middling.get(Math.floorMod(date.toEpochDay() * DAILY_STRIDE, middling.size()));
  }
}
