package gomoku.store;

import java.time.LocalDate;
import java.util.List;

/**
 * When something that is being learnt is next asked. Each right answer lengthens the wait, and a
 * wrong one starts it again. Being late costs nothing.
 *
 * @param rights how many times running it has been answered rightly when due
 */
public record Schedule(int rights, LocalDate due) {
  /** The days to wait after no right answer, after one, and so on. After the last it is known. */
  private static final List<Integer> WAITS = List.of(1, 3, 7, 14);

  /** For something that was first met, or missed, on a day. */
  public static Schedule from(LocalDate day) {
    return new Schedule(0, day.plusDays(WAITS.get(0)));
  }

  /** Reads what {@link #toString} writes. */
  public static Schedule parse(String text) {
    String[] parts = text.split("@", 2);
    return new Schedule(Math.max(0, Integer.parseInt(parts[0])), LocalDate.parse(parts[1]));
  }

  public boolean isKnown() {
    return rights >= WAITS.size();
  }

  public boolean isDue(LocalDate today) {
    return !isKnown() && !due.isAfter(today);
  }

  /** A right answer before its time proves nothing, and changes nothing. */
  public Schedule after(boolean right, LocalDate today) {
    if (!right) {
      return from(today);
    }
    return isDue(today)
        ? new Schedule(
            rights + 1, today.plusDays(WAITS.get(Math.min(rights + 1, WAITS.size() - 1))))
        : this;
  }

  @Override
  public String toString() {
    return rights + "@" + due;
  }
}
