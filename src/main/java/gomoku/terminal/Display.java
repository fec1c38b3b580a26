package gomoku.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.screen.Screen.RefreshType;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The cells of a terminal. A frame is drawn whole, and only what changed is sent. */
public final class Display {
  private static final String MOUSE_ON = "\033[?1000h\033[?1006h";
  private static final String MOUSE_OFF = "\033[?1006l\033[?1000l";
  private static final String PASTE_ON = "\033[?2004h";
  private static final String PASTE_OFF = "\033[?2004l";

  /** What gives the terminal back whatever state it is in. */
  static final String RESET = MOUSE_OFF + PASTE_OFF + "\033[0m\033[?25h\033[?1049l";

  private final StreamTerminal terminal;
  private final Cells screen;
  private boolean open;
  private boolean mouseWanted;
  private boolean mouseOn;
  private boolean spoiled;
  private boolean drawn;

  private static final class Cells extends TerminalScreen {
    Cells(StreamTerminal terminal) throws IOException {
      super(terminal);
    }

    /** Unlike {@code clear}, this does not make the next refresh send every cell. */
    void blank() {
      getBackBuffer().setAll(Style.PLAIN.cell(' '));
    }
  }

  Display(OutputStream out, Size size) {
    terminal = new StreamTerminal(out, size);
    try {
      screen = new Cells(terminal);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    screen.setCursorPosition(null);
  }

  public int columns() {
    return screen.getTerminalSize().getColumns();
  }

  public int rows() {
    return screen.getTerminalSize().getRows();
  }

  /**
   * Draws text from a cell up to, but not on, column {@code end}, and returns the column after it.
   * Control characters are drawn as question marks.
   */
  public int put(int column, int row, int end, String text, Style style) {
    // Writing the bottom right cell can scroll the screen.
    int limit = Math.min(end, row == rows() - 1 ? columns() - 1 : columns());
    int next = column;
    if (Text.isNarrow(text)) {
      for (int index = 0; index < text.length() && next < limit; index++) {
        screen.setCharacter(next++, row, style.cell(text.charAt(index)));
      }
      return next;
    }
    for (TextCharacter cell : Text.cells(text, limit - column, style)) {
      if (next + Text.width(cell) > limit) {
        break;
      }
      screen.setCharacter(next, row, cell);
      next += Text.width(cell);
    }
    return next;
  }

  /** Shows the terminal's own cursor on a cell, for this frame. */
  public void caret(int column, int row) {
    screen.setCursorPosition(new TerminalPosition(column, row));
  }

  /** Takes the mouse from the terminal, or gives it back. */
  public void captureMouse(boolean capture) {
    mouseWanted = capture;
  }

  /** Rings the bell with the next frame. */
  public void bell() {
    terminal.send("\007");
  }

  /** Starts a new frame. */
  void blank() {
    drawn = true;
    screen.blank();
    screen.setCursorPosition(null);
  }

  void resize(Size size) {
    terminal.resize(size);
    spoiled |= screen.doResizeIfNecessary() != null;
  }

  /** Returns whether the terminal lacks something that has been drawn. */
  private boolean isBehind() {
    return drawn || spoiled || !open;
  }

  /** Makes the next frame send every cell, after something else may have written on them. */
  void spoil() {
    spoiled = true;
  }

  void show() throws IOException {
    if (!isBehind()) {
      return;
    }
    drawn = false;
    if (!open) {
      open = true;
      spoiled = true;
      screen.startScreen();
      terminal.send(PASTE_ON);
    }
    if (mouseOn != mouseWanted) {
      mouseOn = mouseWanted;
      terminal.send(mouseOn ? MOUSE_ON : MOUSE_OFF);
    }
    screen.refresh(spoiled ? RefreshType.COMPLETE : RefreshType.DELTA);
    spoiled = false;
    terminal.deliver();
  }

  /** Gives the terminal back as it was found, until the next frame, and prints any message. */
  void restore(String message) throws IOException {
    if (open) {
      open = false;
      terminal.send(mouseOn ? MOUSE_OFF + PASTE_OFF : PASTE_OFF);
      mouseOn = false;
      // A terminal with no second screen would be left with the prompt amid the last frame.
      terminal.clearScreen();
      terminal.setCursorPosition(0, 0);
      screen.stopScreen(false);
    }
    message.lines().forEach(line -> terminal.send(Text.clean(line) + "\r\n"));
    terminal.deliver();
  }
}
