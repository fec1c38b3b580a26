package gomoku.ui.line;

import gomoku.ui.command.Command;
import gomoku.ui.command.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One context as line mode prints it. */
abstract class LineView {
  final LineMode mode;
  final LineIo io;

  /** The list last printed here, which can still be picked from. */
  @Nullable PrintedList list;

  LineView(LineMode mode, LineIo io) {
    this.mode = mode;
    this.io = io;
  }

  /** What can be done here. */
  abstract Context context();

  /** Has all of it printed: on arrival, on return, and when asked. */
  abstract void show();

  /** Called before a line is read, for a view that does not print each change as it happens. */
  void catchUp() {}

  /** Prints a message, now or with the next {@link #catchUp}. */
  void tell(String text) {
    io.say(text);
  }

  /** Prints any message that is waiting. */
  void flush() {}

  /** Commands that only line mode has here. */
  List<Command> commands() {
    return List.of();
  }

  /** What is said after a refusal, so that the player knows what is wanted instead. */
  String reminder() {
    return "";
  }

  /** The sentence that names the commands most likely to be wanted. */
  final String advice(boolean takesAPoint) {
    return Advice.toType(takesAPoint, mode.table(this).suggested());
  }

  /** Whether something may happen while the player is still typing. */
  boolean expectsNews() {
    return false;
  }

  /** Whether {@code wait} should read no further for now. */
  boolean isWaitingForOthers() {
    return false;
  }
}
