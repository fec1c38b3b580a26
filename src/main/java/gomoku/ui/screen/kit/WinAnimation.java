package gomoku.ui.screen.kit;

/** A brief sweep of light along the winning line. Nothing waits for it. */
public final class WinAnimation {
  private static final int STEP_MILLIS = 70;
  private static final int SWEEP_STEPS = 6;
  private static final int STEPS = 2 * SWEEP_STEPS;

  private final Window window;
  private int step = STEPS;

  public WinAnimation(Window window) {
    this.window = window;
  }

  /** Runs it from the beginning. */
  public void start() {
    boolean idle = step == STEPS;
    step = 0;
    if (idle) {
      window.after(STEP_MILLIS, this::advance);
    }
  }

  int litStones() {
    return step == STEPS ? Integer.MAX_VALUE : step % SWEEP_STEPS;
  }

  private void advance() {
    if (++step < STEPS) {
      window.after(STEP_MILLIS, this::advance);
    }
  }
}
