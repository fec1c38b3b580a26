package gomoku.ui.line;

import gomoku.store.StoreException;

/**
 * Something that can be typed in line mode.
 *
 * @param usage its word, then what may follow: {@code save FILE}
 * @param help a few words for the list of commands
 */
public record Command(String usage, String help, Action action) {
  /** What a command does. */
  @FunctionalInterface
  public interface Action {
    /** Acts on the rest of the line, which may be empty. */
    void run(String rest) throws StoreException;
  }

  String word() {
    return usage.split(" ", -1)[0];
  }

  boolean takesMore() {
    return usage.contains(" ");
  }

  boolean needsMore() {
    return takesMore() && !usage.contains("[");
  }
}
