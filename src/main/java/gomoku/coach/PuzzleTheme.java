package gomoku.coach;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** An idea that a puzzle practises, a lesson teaches, or a lost game turned on. */
public enum PuzzleTheme {
  OPEN_FOUR,
  FOUR_THREE,
  DOUBLE_THREE,
  DOUBLE_FOUR,
  CHAIN_OF_FOURS,
  CHAIN_OF_THREES,
  QUIET_MOVE,
  /** A four in answer to a threat. */
  COUNTER_FOUR,
  BLOCK_AND_ATTACK,
  /** Under Renju, a threat that x may not block. */
  FORBIDDEN_POINT,
  WHICH_END,
  STOP_A_FORK,
  STOP_A_CHAIN;

  public static Optional<PuzzleTheme> parse(String name) {
    String key = name.strip().toUpperCase(Locale.ROOT).replace('-', '_').replace(' ', '_');
    return Arrays.stream(values()).filter(theme -> theme.name().equals(key)).findFirst();
  }

  /** As files, flags and JSON have it: {@code four-three}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
