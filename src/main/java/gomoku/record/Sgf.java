package gomoku.record;

import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The property names and points that SGF's reader and writer share. */
final class Sgf {
  /** Properties that the game itself gives, and marks that belong to one position. */
  private static final Set<String> NOT_INFORMATION =
      Set.of(
          "FF", "GM", "CA", "AP", "SZ", "RU", "RE", "B", "W", "AB", "AW", "AE", "PL", "LB", "TR",
          "CR", "SQ", "MA", "SL", "AR", "LN", "DD", "VW", "FG", "PM", "ST", "TB", "TW");

  /** Properties of the whole game, which count wherever on the main line they stand. */
  private static final Set<String> HEADER =
      Set.of("FF", "GM", "CA", "AP", "SZ", "RU", "RE", "PB", "PW");

  static final String COMMENT = "C";
  static final String RULE = "RU";
  static final String RESULT = "RE";
  static final int MAX_NAME_LENGTH = 64;

  private Sgf() {}

  /** Returns whether a root property with this name is one of a {@link GameRecord}'s. */
  static boolean isInformation(String name) {
    for (int index = 0; index < name.length(); index++) {
      if (name.charAt(index) < 'A' || name.charAt(index) > 'Z') {
        return false;
      }
    }
    return !name.isEmpty() && name.length() <= MAX_NAME_LENGTH && !NOT_INFORMATION.contains(name);
  }

  static boolean isHeader(String name) {
    return HEADER.contains(name);
  }

  /** Returns null unless the text is two small letters. The point may be off the board. */
  static @Nullable Point point(String letters, int size) {
    return letters.length() == 2 && isLetter(letters.charAt(0)) && isLetter(letters.charAt(1))
        ? new Point(letters.charAt(0) - 'a', size - 1 - (letters.charAt(1) - 'a'))
        : null;
  }

  static String letters(Point point, int size) {
    return "" + (char) ('a' + point.column()) + (char) ('a' + size - 1 - point.row());
  }

  private static boolean isLetter(char character) {
    return character >= 'a' && character <= 'z';
  }

  static String colour(Stone side) {
    return side == Stone.X ? "B" : "W";
  }

  static String player(Stone side) {
    return "P" + colour(side);
  }
}
