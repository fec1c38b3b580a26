package gomoku.club;

import java.util.Locale;

/** How an event is paired. */
public enum EventFormat {
  SWISS(256),
  ROUND_ROBIN(24);

  private final int capacity;

  EventFormat(int capacity) {
    this.capacity = capacity;
  }

  /** The most players that may enter. */
  public int capacity() {
    return capacity;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
