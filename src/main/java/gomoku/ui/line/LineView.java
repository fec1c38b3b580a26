package gomoku.ui.line;

import gomoku.ui.command.Command;
import gomoku.ui.command.Context;
import java.util.List;

/** One context as line mode prints it. It prints each change itself, as it happens. */
interface LineView {
  /** What can be done here. */
  Context context();

  /** Prints how things stand: on arrival, on return, and when asked. */
  void show();

  /** Commands that only line mode has here. */
  default List<Command> commands() {
    return List.of();
  }

  /** What is said after a refusal, so that the player knows what is wanted instead. */
  default String reminder() {
    return "";
  }

  /** Whether something may happen while the player is still typing. */
  default boolean expectsNews() {
    return false;
  }

  /** Whether {@code wait} should read no further for now. */
  default boolean isWaitingForOthers() {
    return false;
  }
}
