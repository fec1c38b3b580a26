package gomoku.match;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Fischer clock.
 *
 * @param startMillis each player's time at the start
 * @param incrementMillis added after each turn
 */
public record TimeControl(long startMillis, long incrementMillis) {
  public static final int MAX_MINUTES = 1440;
  public static final int MAX_SECONDS = 3600;

  private static final long MINUTE = 60_000;
  private static final long SECOND = 1000;
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,4}|\\d{0,4}\\.\\d{1,4}) *\\+ *(\\d{1,4}|\\d{0,4}\\.\\d{1,3})");

  /** Reads minutes and seconds, such as {@code 5+3} or {@code 0.5+0}; empty if out of range. */
  public static Optional<TimeControl> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    long start = Math.round(Double.parseDouble(parts.group(1)) * MINUTE);
    long increment = Math.round(Double.parseDouble(parts.group(2)) * SECOND);
    return start > 0 && start <= MAX_MINUTES * MINUTE && increment <= MAX_SECONDS * SECOND
        ? Optional.of(new TimeControl(start, increment))
        : Optional.empty();
  }

  public String minutes() {
    return decimal(startMillis, MINUTE);
  }

  public String incrementSeconds() {
    return decimal(incrementMillis, SECOND);
  }

  String startSeconds() {
    return decimal(startMillis, SECOND);
  }

  @Override
  public String toString() {
    return minutes() + "+" + incrementSeconds();
  }

  private static String decimal(long millis, long unit) {
    return BigDecimal.valueOf(millis * 10_000 / unit, 4).stripTrailingZeros().toPlainString();
  }
}
