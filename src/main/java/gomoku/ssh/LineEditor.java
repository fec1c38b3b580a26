package gomoku.ssh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Echo and rubbing out, for line mode on a remote terminal, which is raw. JLine is not used here:
 * it would run {@code infocmp} on the host for whatever terminal a stranger names.
 */
final class LineEditor {
  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;
  private static final int CTRL_U = 21;
  private static final int ESCAPE = 27;
  private static final int DELETE = 127;

  /** Just past the longest line that line mode takes, so that it still refuses a longer one. */
  private static final int LONGEST = (64 << 10) + 1;

  private final OutputStream terminal;
  private final StringBuilder line = new StringBuilder();
  private int previous;
  private boolean inSequence;
  private boolean ended;

  LineEditor(OutputStream terminal) {
    this.terminal = terminal;
  }

  /** Echoes keys, and returns the lines that they finish. Commands and points are all ASCII. */
  byte[] edit(byte[] keys) throws IOException {
    ByteArrayOutputStream finished = new ByteArrayOutputStream();
    StringBuilder echo = new StringBuilder();
    for (int index = 0; index < keys.length && !ended; index++) {
      int key = keys[index];
      if (inSequence || previous == ESCAPE) {
        inSequence = previous == ESCAPE ? key == '[' || key == 'O' : key < '@';
      } else if (key == '\r' || (key == '\n' && previous != '\r')) {
        finished.write(line.append('\n').toString().getBytes(US_ASCII));
        line.setLength(0);
        echo.append("\r\n");
      } else {
        type(key, echo);
      }
      previous = key;
    }
    terminal.write(echo.toString().getBytes(US_ASCII));
    terminal.flush();
    return finished.toByteArray();
  }

  boolean hasEnded() {
    return ended;
  }

  private void type(int key, StringBuilder echo) {
    if (key == CTRL_C || (key == CTRL_D && line.isEmpty())) {
      ended = true;
    } else if (key == DELETE || key == '\b' || key == CTRL_U) {
      int count = key == CTRL_U ? line.length() : Math.min(1, line.length());
      line.setLength(line.length() - count);
      echo.append("\b \b".repeat(count));
    } else if (key >= ' ' && line.length() < LONGEST) {
      line.append((char) key);
      echo.append((char) key);
    }
  }
}
