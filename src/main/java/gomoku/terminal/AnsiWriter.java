package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Speaks to a terminal. It holds a frame back for one write, and leaves out the codes that would
 * change nothing, which are half of what a small update costs.
 */
final class AnsiWriter {
  private static final int UNKNOWN = -1;

  private final OutputStream out;
  private StringBuilder frame = new StringBuilder();
  private Style style = Style.PLAIN;
  private boolean cursorVisible = true;
  private int column;
  private int row = UNKNOWN;

  /** Terminals disagree on the width of all but ASCII, so only that is followed by a skip. */
  private boolean maySkip;

  AnsiWriter(OutputStream out) {
    this.out = out;
  }

  /** Adds control codes or cleaned text to the frame. */
  void send(String text) {
    frame.append(text);
  }

  /** Writes one character at the cursor. */
  void put(String character, Style wanted) {
    use(wanted);
    send(character);
    column++;
    maySkip &= Text.isPlain(character);
    if (!Text.isNarrow(character)) {
      row = UNKNOWN;
    }
  }

  void moveTo(int toColumn, int toRow) {
    if (toRow == row && toColumn > column && maySkip) {
      send(toColumn == column + 1 ? "\033[C" : "\033[" + (toColumn - column) + "C");
    } else if (toRow != row || toColumn != column) {
      send("\033[" + (toRow + 1) + ";" + (toColumn + 1) + "H");
      maySkip = true;
    }
    column = toColumn;
    row = toRow;
  }

  void clear() {
    use(Style.PLAIN);
    send("\033[2J");
    row = UNKNOWN;
  }

  void showCursor(boolean visible) {
    if (visible != cursorVisible) {
      cursorVisible = visible;
      send(visible ? "\033[?25h" : "\033[?25l");
    }
  }

  /** Writes the frame. */
  void deliver() throws IOException {
    if (!frame.isEmpty()) {
      byte[] bytes = frame.toString().getBytes(UTF_8);
      frame = new StringBuilder();
      out.write(bytes);
      out.flush();
    }
  }

  private void use(Style wanted) {
    send(wanted.codeAfter(style));
    style = wanted;
  }
}
