package gomoku.record;

import gomoku.rules.Stone;
import java.util.Set;

/** The property names that SGF's reader and writer share. */
final class Sgf {
  /** Properties that the game itself gives, and marks that belong to one position. */
  private static final Set<String> NOT_INFORMATION =
      Set.of(
          "FF", "GM", "CA", "AP", "SZ", "RU", "RE", "B", "W", "AB", "AW", "AE", "PL", "LB", "TR",
          "CR", "SQ", "MA", "SL", "AR", "LN", "DD", "VW", "FG", "PM", "ST", "TB", "TW");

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

  static String colour(Stone side) {
    return side == Stone.X ? "B" : "W";
  }

  static String player(Stone side) {
    return "P" + colour(side);
  }
}
