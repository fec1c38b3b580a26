package gomoku.coach;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The puzzles that come with the game. */
public final class Puzzles {
  private static final List<Puzzle> SHIPPED = read();

  private Puzzles() {}

  /** Returns them all, easiest first. */
  public static List<Puzzle> shipped() {
    return SHIPPED;
  }

  /** Returns the first puzzle that is not solved yet, or the first of all if every one is. */
  public static Puzzle next(List<Puzzle> puzzles, Set<Integer> solved) {
    return puzzles.stream()
        .filter(puzzle -> !solved.contains(puzzle.id()))
        .findFirst()
        .orElse(puzzles.get(0));
  }

  private static List<Puzzle> read() {
    try (InputStream in =
        Objects.requireNonNull(Puzzles.class.getResourceAsStream("puzzles.txt"))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(Puzzles::parse)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A line holds the id, the plies to the five, the size, the rule and the moves. */
  private static Puzzle parse(String line) {
    List<String> fields = List.of(line.split(" ", -1));
    Rule rule = Rule.valueOf(fields.get(3).toUpperCase(Locale.ROOT));
    Game game = Game.start(Integer.parseInt(fields.get(2)), rule);
    for (String name : fields.subList(4, fields.size())) {
      game = game.play(Point.of(name)).orElseThrow();
    }
    return new Puzzle(Integer.parseInt(fields.get(0)), game, Integer.parseInt(fields.get(1)));
  }
}
