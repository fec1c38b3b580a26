package gomoku.ui.screen.kit;

import gomoku.terminal.Console;
import gomoku.terminal.Display;
import gomoku.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player's stack of screens. Only {@link #post} and {@link #after} may be called from other
 * threads. Unless a screen binds them, Esc goes back and Q asks to quit; Ctrl-C always quits.
 */
public final class Window implements Console.Program {
  private static final int MIN_COLUMNS = 40;
  private static final int MIN_ROWS = 12;

  private final Console console;
  private final List<Screen> stack = new ArrayList<>();
  private @Nullable Frame frame;
  private Theme theme = Theme.CLASSIC;
  private boolean mouse = true;
  private boolean bellOn;
  private boolean bellDue;
  private int barPart;

  /** Makes a window with no screen yet. */
  public Window(Console console) {
    this.console = console;
  }

  /** Shows the screens until the player leaves, and then closes them all. */
  public void run() {
    try {
      console.run(this);
    } finally {
      while (!stack.isEmpty()) {
        removeTop();
      }
    }
  }

  /** Sets the colours, whether the mouse is used, and whether {@link #bell} sounds. */
  public void configure(Theme newTheme, boolean useMouse, boolean useBell) {
    theme = newTheme;
    mouse = useMouse;
    bellOn = useBell;
  }

  /** Opens a screen over the present one. */
  public void push(Screen screen) {
    stack.add(screen);
    showTop();
  }

  /** Closes the top screen, unless it is the only one. */
  public void pop() {
    if (stack.size() > 1) {
      removeTop();
      showTop();
    }
  }

  /** Closes the top screen and opens another in its place. */
  public void replace(Screen screen) {
    removeTop();
    push(screen);
  }

  /** Closes every screen above this one, if it is open. */
  public void popTo(Screen screen) {
    if (stack.contains(screen) && !isTop(screen)) {
      while (!isTop(screen)) {
        removeTop();
      }
      showTop();
    }
  }

  /** Closes every screen but the first. */
  public void home() {
    popTo(stack.get(0));
  }

  /** Returns whether a screen is the one that has the keys. */
  public boolean isTop(Screen screen) {
    return !stack.isEmpty() && top().equals(screen);
  }

  /** Runs a task on the window's thread, and then redraws. It never blocks. */
  public void post(Runnable task) {
    console.post(task);
  }

  /** Like {@link #post}, after a delay. A task that is no longer wanted should do nothing. */
  public void after(long millis, Runnable task) {
    console.after(millis, task);
  }

  /** Returns the time in milliseconds, from an arbitrary start. */
  public long now() {
    return console.now();
  }

  /** Rings the bell, if the player has turned it on. */
  public void bell() {
    bellDue = bellOn;
  }

  /** Asks whether to quit. */
  public void askToQuit() {
    push(new Confirm(this, "Quit Gomoku?", this::quit));
  }

  /** Leaves at once. */
  public void quit() {
    console.stop("");
  }

  @Override
  public void draw(Display display) {
    frame = new Frame(this, display, theme, console.colours());
    display.captureMouse(mouse);
    if (bellDue) {
      bellDue = false;
      display.bell();
    }
    Canvas canvas = new Canvas(frame, 0, 0, display.columns(), display.rows());
    int first = stack.size() - 1;
    while (first > 0 && stack.get(first).isOverlay()) {
      first--;
    }
    for (Screen screen : List.copyOf(stack.subList(first, stack.size()))) {
      frame.unbindAll();
      if (screen.isOverlay() || (canvas.columns() >= MIN_COLUMNS && canvas.rows() >= MIN_ROWS)) {
        screen.draw(canvas);
      } else {
        askForRoom(canvas, MIN_COLUMNS, MIN_ROWS);
      }
    }
  }

  @Override
  public void handle(Input input) {
    if (input == Input.Key.CTRL_C) {
      quit();
    } else if ((frame == null || !frame.dispatch(input)) && !top().handle(input)) {
      if (input == Input.Key.ESCAPE) {
        pop();
      } else if (input instanceof Input.Typed typed
          && Character.toLowerCase(typed.codePoint()) == 'q'
          && !top().isOverlay()) {
        askToQuit();
      }
    }
  }

  static void askForRoom(Canvas canvas, int columns, int rows) {
    String advice =
        "Enlarge the window to "
            + columns
            + "x"
            + rows
            + " to go on. It is now "
            + canvas.columns()
            + "x"
            + canvas.rows()
            + ".";
    canvas.centred(36, 4).paragraph(0, advice, Ink.WARNING);
  }

  boolean hasMoreInput() {
    return console.hasMoreInput();
  }

  int barPart() {
    return barPart;
  }

  void nextBarPart() {
    barPart++;
  }

  private Screen top() {
    return stack.get(stack.size() - 1);
  }

  private void removeTop() {
    stack.remove(stack.size() - 1).onClose();
  }

  private void showTop() {
    barPart = 0;
    top().onShow();
  }
}
