package gomoku.protocol;

import java.util.List;
import java.util.function.BooleanSupplier;

/** Times one search, and ends it early if a command that arrives meanwhile asks for that. */
final class StopSignal implements BooleanSupplier {
  /**
   * Managers kill an engine half a second after END; a script that pipes END wants a sound move.
   */
  private static final long MILLIS_BEFORE_END = 300;

  private final long start = System.nanoTime();
  private final CommandQueue commands;
  private final boolean interactive;
  private int seen;
  private long allowedMillis = Long.MAX_VALUE;

  /**
   * A script sends its requests ahead, so what follows the next one is not meant for this search.
   * Only a person at an {@code interactive} board asks again before there is an answer.
   */
  StopSignal(CommandQueue commands, boolean interactive) {
    this.commands = commands;
    this.interactive = interactive;
  }

  @Override
  public boolean getAsBoolean() {
    if (commands.size() > seen) {
      List<ManagerCommand> waiting = commands.waiting();
      seen = waiting.size();
      allowedMillis = allowedMillis(waiting);
    }
    return elapsedMillis() >= allowedMillis;
  }

  long elapsedMillis() {
    return (System.nanoTime() - start) / 1_000_000;
  }

  private long allowedMillis(List<ManagerCommand> waiting) {
    long untilStopped = Long.MAX_VALUE;
    ManagerSettings changed = new ManagerSettings();
    for (ManagerCommand command : waiting) {
      if (command.asksForAMove()) {
        changed = new ManagerSettings();
        if (!interactive) {
          break;
        }
      } else if (command.is("INFO")) {
        changed.note(command.rest());
      } else if (command.is("YXSTOP") || command.is("STOP")) {
        untilStopped = 0;
      } else if (command.is("END")) {
        untilStopped = Math.min(untilStopped, MILLIS_BEFORE_END);
      }
    }
    return Math.min(untilStopped, changed.turnMillis());
  }
}
