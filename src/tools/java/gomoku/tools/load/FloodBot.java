package gomoku.tools.load;

/**
 * Types messages and arrows in the lobby as fast as the server allows without sending it away: most
 * of the 256 KiB that it takes at once, and then nearly 4 KiB a second.
 */
final class FloodBot extends Bot {
  private static final String KEYS = "/flood flood\r" + DOWN + UP + "\t";
  private static final long STEP_MILLIS = 100;
  private static final int BYTES_A_STEP = 400;
  private static final int FIRST_STEPS = 15;
  private static final int BYTES_A_FIRST_STEP = 16_000;

  private int steps;

  FloodBot(Context context) {
    super(context, "--lobby");
  }

  @Override
  void look() {
    send(KEYS.repeat((steps++ < FIRST_STEPS ? BYTES_A_FIRST_STEP : BYTES_A_STEP) / KEYS.length()));
    noteProgress();
    later(STEP_MILLIS, this::look);
  }
}
