package gomoku.lobby;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Fischer clock.
 *
 * @param minutes each player's time at the start
 * @param increment seconds added after each turn
 */
public record TimeControl(int minutes, int increment) {
  private static final Pattern FORM = Pattern.compile("([1-9][0-9]?)\\+([0-9]{1,2})");

  /** Reads the form {@code 5+3}: 1 to 99 minutes, and 0 to 99 seconds. */
  public static Optional<TimeControl> parse(String text) {
    Matcher parts = FORM.matcher(text);
    return parts.matches()
        ? Optional.of(
            new TimeControl(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return minutes + "+" + increment;
  }
}
