package gomoku.tools.load;

import gomoku.ui.command.Context;

/** Sends the lobby messages and commands far faster than anyone types. */
final class FloodBot extends Bot {
  private static final long STEP_MILLIS = 100;
  private static final int FIRST_STEPS = 15;

  private final String firstKeys;
  private final String laterKeys;
  private int steps;

  private FloodBot(Context context, String flags, String keys, int firstBytes, int laterBytes) {
    super(context, flags);
    firstKeys = keys.repeat(firstBytes / keys.length());
    laterKeys = keys.repeat(laterBytes / keys.length());
  }

  /** As fast as the server allows: most of the 256 KiB at once, and then nearly 4 KiB a second. */
  static Bot onAScreen(Context context) {
    return new FloodBot(context, "--lobby", "/flood flood\r" + DOWN + UP + "\t", 16_000, 400);
  }

  /** Slower, because line mode sends away whoever gets 256 KiB ahead of it. */
  static Bot inLineMode(Context context) {
    return new FloodBot(context, "--lobby --plain", "say flood\rlist\r", 4000, 30);
  }

  @Override
  void look() {
    send(steps++ < FIRST_STEPS ? firstKeys : laterKeys);
    noteProgress();
    later(STEP_MILLIS, this::look);
  }
}
