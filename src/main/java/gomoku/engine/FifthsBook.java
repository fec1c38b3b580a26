package gomoku.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Symmetry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The best fifth stones of Renju, for each fourth stone near the centre. The {@code book} tool has
 * the engine work them out. A line is the four moves, a colon, and then points with their scores.
 */
final class FifthsBook {
  private static final int SIZE = Board.DEFAULT_SIZE;
  private static final Map<String, String> LINES = read();

  /** A fifth stone, and what it is worth to x. */
  record Fifth(Point point, int score) {}

  private FifthsBook() {}

  /**
   * The best fifths that differ, best first, after four moves; empty if they are not in the book.
   */
  static List<Fifth> after(Game four) {
    List<Point> moves = four.moves().stream().map(Move::point).filter(Objects::nonNull).toList();
    for (Symmetry symmetry : Symmetry.values()) {
      String line = lineOf(moves.stream().map(point -> symmetry.apply(point, SIZE)).toList());
      if (line != null) {
        String[] words = line.split(" ", -1);
        return IntStream.range(0, words.length / 2)
            .mapToObj(
                at ->
                    new Fifth(
                        symmetry.inverse().apply(Point.of(words[2 * at]), SIZE),
                        Integer.parseInt(words[2 * at + 1])))
            .toList();
      }
    }
    return List.of();
  }

  /** o's two stones may have come in either order. */
  private static @Nullable String lineOf(List<Point> moves) {
    String line = LINES.get(key(moves, 1, 3));
    return line == null ? LINES.get(key(moves, 3, 1)) : line;
  }

  private static String key(List<Point> moves, int second, int fourth) {
    return moves.get(0) + " " + moves.get(second) + " " + moves.get(2) + " " + moves.get(fourth);
  }

  private static Map<String, String> read() {
    Map<String, String> lines = new HashMap<>();
    try (InputStream in =
        Objects.requireNonNull(FifthsBook.class.getResourceAsStream("fifths.txt"))) {
      for (String line :
          new String(in.readAllBytes(), UTF_8).lines().filter(it -> !it.startsWith("#")).toList()) {
        // This is done on a player's clock, so a line is parsed only when it is wanted.
        int colon = line.indexOf(':');
        lines.put(line.substring(0, colon), line.substring(colon + 2));
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return lines;
  }
}
