package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.function.Consumer;

/** Turns the characters that JLine makes of the Windows console's events into an xterm's bytes. */
final class WindowsInput {
  private static final int ESC = 27;

  private WindowsInput() {}

  /** Passes on what has arrived, a burst at a time, until the input ends. */
  static void copy(Reader input, Consumer<byte[]> listener) throws IOException {
    ByteArrayOutputStream burst = new ByteArrayOutputStream();
    Writer utf8 = new OutputStreamWriter(burst, UTF_8);
    int beforeLast = 0;
    int last = 0;
    for (int next = input.read(); next >= 0; next = input.read()) {
      if (beforeLast == ESC && last == '[' && next == 'M') {
        // A mouse report has a character for each number, which from column 96 on is two bytes.
        utf8.write("<" + number(input) + ";" + number(input) + ";" + number(input));
      }
      utf8.write(next);
      beforeLast = last;
      last = next;
      if (!input.ready()) {
        utf8.flush();
        listener.accept(burst.toByteArray());
        burst.reset();
      }
    }
  }

  private static int number(Reader input) throws IOException {
    return input.read() - ' ';
  }
}
