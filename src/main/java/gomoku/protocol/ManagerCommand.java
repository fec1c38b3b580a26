package gomoku.protocol;

import java.util.Locale;
import java.util.Set;

/** A line from the manager: its first word in capitals, and the rest. */
record ManagerCommand(String name, String rest) {
  /** Stands for the end of input. No line gives a name in lower case. */
  static final String CLOSED = "closed";

  /** Stands for a line past the limit. */
  static final String TOO_LONG = "too long";

  private static final Set<String> MOVE_REQUESTS =
      Set.of(
          "BEGIN",
          "TURN",
          "BOARD",
          "SWAP2BOARD",
          "YXNBEST",
          "YXSWAP2STEP1",
          "YXSWAP2STEP2",
          "YXSWAP2STEP3");

  static ManagerCommand parse(String line) {
    String[] parts = line.strip().split("\\s+", 2);
    return new ManagerCommand(parts[0].toUpperCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
  }

  boolean is(String other) {
    return name.equals(other);
  }

  boolean asksForAMove() {
    return MOVE_REQUESTS.contains(name);
  }

  boolean isLast() {
    return is("END") || is(CLOSED);
  }
}
