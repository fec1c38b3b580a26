package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** One {@code ssh} in line mode, which stays connected while a test types and reads. */
final class LineClient implements AutoCloseable {
  private final Process process;
  private final Writer keys;
  private final Thread reader;
  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
  private final StringBuffer all = new StringBuffer();

  LineClient(String command) throws IOException {
    process =
        new ProcessBuilder("/bin/sh", "-c", "exec " + command).redirectErrorStream(true).start();
    keys = process.outputWriter(UTF_8);
    reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(this::received));
    reader.start();
  }

  LineClient type(String line) throws IOException {
    keys.write(line + "\n");
    keys.flush();
    return this;
  }

  /** Reads on to the next line with this text in it, and returns that line. */
  String await(String text) throws InterruptedException {
    while (true) {
      String line = unread.poll(60, TimeUnit.SECONDS);
      assertThat(line).as("\"%s\" after%n%s", text, all).isNotNull();
      if (line.contains(text)) {
        return line;
      }
    }
  }

  /** The next line, or null if none has come. */
  String poll() {
    return unread.poll();
  }

  /** Everything that has been printed so far. */
  String text() {
    return all.toString();
  }

  /** Waits for the server to end the connection, and for the last line. */
  void awaitEnd() throws InterruptedException {
    reader.join(60_000);
    assertThat(reader.isAlive()).as("connected after%n%s", all).isFalse();
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }

  private void received(String line) {
    all.append(line).append('\n');
    unread.add(line);
  }
}
