package gomoku.ui.screen.kit;

import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.page.Page;
import java.util.List;

/** One view in a {@link Window}. Every method is called on the window's own thread. */
public abstract class View implements Page {
  protected final News news = new News();

  /** Draws the present state, and says what its clicks and arrows do. It changes nothing. */
  public abstract void draw(Canvas canvas);

  @Override
  public List<Command> commands() {
    return List.of();
  }

  /** Offers input that no command has, and returns whether it was used. */
  public boolean handle(Input input) {
    return false;
  }

  /** Whether the screen below stays visible, though out of reach. */
  boolean isOverlay() {
    return false;
  }
}
