package gomoku.match;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Fischer clock, or so many days for each move.
 *
 * @param startMillis each player's time at the start
 * @param incrementMillis added after each turn
 * @param byDays whether each turn has the starting time afresh
 */
public record TimeControl(long startMillis, long incrementMillis, boolean byDays) {
  public static final int MAX_DAYS = 14;
  public static final int MAX_MINUTES = 1440;
  public static final int MAX_SECONDS = 3600;

  private static final long DAY = 86_400_000;
  private static final long MINUTE = 60_000;
  private static final long SECOND = 1000;
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,4}|\\d{0,4}\\.\\d{1,4}) *\\+ *(\\d{1,4}|\\d{0,4}\\.\\d{1,3})");

  public TimeControl(long startMillis, long incrementMillis) {
    this(startMillis, incrementMillis, false);
  }

  public static TimeControl ofDays(int days) {
    return new TimeControl(days * DAY, 0, true);
  }

  /** Reads {@code 5+3}, {@code 0.5+0} or {@code 3d}; empty if out of range. */
  public static Optional<TimeControl> parse(String text) {
    if (text.matches("\\d{1,2}[dD]")) {
      int days = Integer.parseInt(text.substring(0, text.length() - 1));
      return days >= 1 && days <= MAX_DAYS ? Optional.of(ofDays(days)) : Optional.empty();
    }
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

  public int days() {
    return (int) (startMillis / DAY);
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
    return byDays ? days() + "d" : minutes() + "+" + incrementSeconds();
  }

  private static String decimal(long millis, long unit) {
    return BigDecimal.valueOf(millis * 10_000 / unit, 4).stripTrailingZeros().toPlainString();
  }
}
