package gomoku.ui.screen.kit;

import java.util.List;

/** A question at the foot of the screen. Only Y says yes, so that a stray key does no harm. */
public final class Confirm implements Screen {
  private final Window window;
  private final String question;
  private final Runnable onYes;

  /** Makes the question; push it to ask. It closes itself before it runs {@code onYes}. */
  public Confirm(Window window, String question, Runnable onYes) {
    this.window = window;
    this.question = question;
    this.onYes = onYes;
  }

  @Override
  public void draw(Canvas canvas) {
    List<Action> keys = List.of(Action.of("[Y]es", this::agree), Action.of("[N]o", window::pop));
    Footer.draw(Footer.reclaim(canvas), question, Ink.WARNING, keys, 3);
  }

  @Override
  public boolean isOverlay() {
    return true;
  }

  private void agree() {
    window.pop();
    onYes.run();
  }
}
