package gomoku.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.terminal.Input;
import gomoku.terminal.InputDecoder;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.utils.WCWidth;

/**
 * Echo and rubbing out, for line mode on a remote terminal, which is raw. JLine's editor is not
 * used here: it would run {@code infocmp} on the host for whatever terminal a stranger names.
 */
final class LineEditor {
  private static final int CTRL_D = 4;

  /** Just past the longest line that line mode takes, so that it still refuses a longer one. */
  private static final int LONGEST = (64 << 10) + 1;

  private final OutputStream terminal;
  private final InputDecoder decoder = new InputDecoder(this::handle);
  private final StringBuilder line = new StringBuilder();
  private StringBuilder finished = new StringBuilder();
  private StringBuilder echo = new StringBuilder();
  private boolean ended;

  LineEditor(OutputStream terminal) {
    this.terminal = terminal;
  }

  /** Echoes keys, and returns the lines that they finish. */
  byte[] edit(byte[] keys) throws IOException {
    for (int index = 0; index < keys.length && !ended; index++) {
      ended = keys[index] == CTRL_D && line.isEmpty();
      decoder.accept(keys[index]);
    }
    terminal.write(echo.toString().getBytes(UTF_8));
    terminal.flush();
    byte[] lines = finished.toString().getBytes(UTF_8);
    echo = new StringBuilder();
    finished = new StringBuilder();
    return lines;
  }

  boolean hasEnded() {
    return ended;
  }

  private void handle(Input input) {
    if (input instanceof Input.Typed typed) {
      type(typed.codePoint());
    } else if (input instanceof Input.Paste paste) {
      paste.text().replace("\r\n", "\n").replace('\r', '\n').codePoints().forEach(this::type);
    } else if (input instanceof Input.Key key) {
      switch (key) {
        case ENTER -> type('\n');
        case TAB -> type('\t');
        case BACKSPACE -> rubOut();
        case CTRL_U -> {
          while (!line.isEmpty()) {
            rubOut();
          }
        }
        case CTRL_C -> ended = true;
        default -> {}
      }
    }
  }

  private void type(int codePoint) {
    if (codePoint == '\n') {
      finished.append(line).append('\n');
      line.setLength(0);
      echo.append("\r\n");
    } else if (codePoint == '\t') {
      type(' ');
    } else if (!Character.isISOControl(codePoint) && line.length() < LONGEST) {
      line.appendCodePoint(codePoint);
      echo.appendCodePoint(codePoint);
    }
  }

  /** Takes back one character, with the marks that were drawn on it. */
  private void rubOut() {
    int columns = 0;
    while (columns <= 0 && !line.isEmpty()) {
      int last = line.codePointBefore(line.length());
      line.setLength(line.length() - Character.charCount(last));
      columns = WCWidth.wcwidth(last);
    }
    echo.append("\b \b".repeat(Math.max(0, columns)));
  }
}
