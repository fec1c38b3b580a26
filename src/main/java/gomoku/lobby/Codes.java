package gomoku.lobby;

import java.util.Locale;
import java.util.random.RandomGenerator;

/** The codes that people pass on: for a private game, an event, or a guest's way back. */
record Codes(RandomGenerator random) {
  // No 0, 1, I, L or O, which are misread.
  private static final String LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  private static final int LENGTH = 6;

  /** A code however it was typed. */
  static String read(String typed) {
    return typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", "");
  }

  String next() {
    StringBuilder code = new StringBuilder();
    random.ints(LENGTH, 0, LETTERS.length()).forEach(at -> code.append(LETTERS.charAt(at)));
    return code.toString();
  }
}
