package gomoku.terminal;

import java.io.IOException;
import java.io.OutputStream;

/** The cells of a terminal. A frame is drawn whole, and only what changed is sent. */
public final class Display {
  private static final String SECOND_SCREEN = "\033[?1049h";
  private static final String FIRST_SCREEN = "\033[?1049l";
  private static final String MOUSE_ON = "\033[?1000h\033[?1006h";
  private static final String MOUSE_OFF = "\033[?1006l\033[?1000l";
  private static final String PASTE_ON = "\033[?2004h";
  private static final String PASTE_OFF = "\033[?2004l";
  private static final int HIDDEN = -1;

  /** What gives the terminal back whatever state it is in. */
  static final String RESET = MOUSE_OFF + PASTE_OFF + "\033[0m\033[?25h" + FIRST_SCREEN;

  private final AnsiWriter terminal;
  private Size size;
  private Grid frame;
  private Grid sent;
  private int caretColumn;
  private int caretRow = HIDDEN;
  private boolean open;
  private boolean mouseWanted;
  private boolean mouseOn;
  private boolean spoiled;
  private boolean drawn;

  Display(OutputStream out, Size size) {
    this.terminal = new AnsiWriter(out);
    this.size = size;
    this.frame = new Grid(size);
    this.sent = new Grid(size);
  }

  public int columns() {
    return size.columns();
  }

  public int rows() {
    return size.rows();
  }

  /**
   * Draws text from a cell up to, but not on, column {@code end}, and returns the column after it.
   * Control characters are drawn as question marks.
   */
  public int put(int column, int row, int end, String text, Style style) {
    // Writing the bottom right cell can scroll the screen.
    int limit = Math.min(end, row == rows() - 1 ? columns() - 1 : columns());
    if (column < 0 || column >= limit || row < 0 || row >= rows() || text.isEmpty()) {
      return column;
    }
    if (Text.isNarrow(text)) {
      int count = Math.min(text.length(), limit - column);
      frame.putNarrow(row * columns() + column, text, count, style);
      return column + count;
    }
    int next = column;
    for (String character : Text.characters(text, limit - column)) {
      int width = Text.widthOf(character);
      frame.put(row * columns() + next, character, width, style);
      next += width;
    }
    return next;
  }

  /** Shows the terminal's own cursor on a cell, for this frame. */
  public void caret(int column, int row) {
    caretColumn = Math.max(0, Math.min(column, columns() - 1));
    caretRow = Math.max(0, Math.min(row, rows() - 1));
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
    frame.blank();
    caretRow = HIDDEN;
  }

  void resize(Size newSize) {
    if (newSize.columns() != columns() || newSize.rows() != rows()) {
      size = newSize;
      frame = new Grid(size);
      sent = new Grid(size);
      spoiled = true;
    }
  }

  /** Makes the next frame send every cell, after something else may have written on them. */
  void spoil() {
    spoiled = true;
  }

  void show() throws IOException {
    if (open && !drawn && !spoiled) {
      return;
    }
    drawn = false;
    if (!open) {
      open = true;
      spoiled = true;
      terminal.send(SECOND_SCREEN + PASTE_ON);
      terminal.showCursor(false);
    }
    if (mouseOn != mouseWanted) {
      mouseOn = mouseWanted;
      terminal.send(mouseOn ? MOUSE_ON : MOUSE_OFF);
    }
    if (spoiled) {
      spoiled = false;
      terminal.clear();
      sent.blank();
    }
    sendChanges();
    terminal.showCursor(caretRow != HIDDEN);
    if (caretRow != HIDDEN) {
      terminal.moveTo(caretColumn, caretRow);
    }
    terminal.deliver();
  }

  /** Gives the terminal back as it was found, until the next frame, and prints any message. */
  void restore(String message) throws IOException {
    if (open) {
      open = false;
      terminal.send(mouseOn ? MOUSE_OFF + PASTE_OFF : PASTE_OFF);
      mouseOn = false;
      // A terminal with no second screen would be left with the prompt amid the last frame.
      terminal.clear();
      terminal.moveTo(0, 0);
      terminal.showCursor(true);
      terminal.send(FIRST_SCREEN);
    }
    message.lines().forEach(line -> terminal.send(Text.clean(line) + "\r\n"));
    terminal.deliver();
  }

  private void sendChanges() {
    for (int at = frame.nextDifference(sent, 0); at >= 0; at = frame.nextDifference(sent, at + 1)) {
      sent.copyCell(frame, at);
      String character = frame.character(at);
      if (!character.isEmpty()) {
        terminal.moveTo(at % columns(), at / columns());
        terminal.put(character, frame.style(at));
      }
    }
  }
}
