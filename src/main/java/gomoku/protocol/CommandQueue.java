package gomoku.protocol;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** The manager's lines, read on their own thread, so that a search can see what comes next. */
final class CommandQueue {
  /** A line: its first word in capitals, and the rest. */
  record Command(String name, String rest) {}

  /** Stands for the end of input. No line gives a name in lower case. */
  static final String CLOSED = "closed";

  /** Stands for a line past the limit. */
  static final String TOO_LONG = "too long";

  private static final int MAX_LINE = 64 * 1024;

  private final BlockingQueue<Command> commands = new ArrayBlockingQueue<>(512);

  CommandQueue(Reader input) {
    Thread reader = new Thread(() -> readAll(input), "protocol-input");
    reader.setDaemon(true);
    reader.start();
  }

  Command take() throws InterruptedException {
    return commands.take();
  }

  boolean nextIs(String name) {
    Command next = commands.peek();
    return next != null && next.name().equals(name);
  }

  boolean holdsAny(Set<String> names) {
    return commands.stream().anyMatch(command -> names.contains(command.name()));
  }

  private void readAll(Reader input) {
    try {
      try {
        readLines(input);
      } catch (IOException broken) {
        commands.put(new Command("END", ""));
      }
      commands.put(new Command(CLOSED, ""));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void readLines(Reader input) throws IOException, InterruptedException {
    StringBuilder line = new StringBuilder();
    int next;
    do {
      next = input.read();
      if (next < 0 || next == '\n' || next == '\r') {
        if (line.length() <= MAX_LINE && !line.toString().isBlank()) {
          String[] parts = line.toString().strip().split("\\s+", 2);
          String name = parts[0].toUpperCase(Locale.ROOT);
          commands.put(new Command(name, parts.length > 1 ? parts[1] : ""));
        }
        line.setLength(0);
      } else if (line.length() <= MAX_LINE && line.append((char) next).length() > MAX_LINE) {
        commands.put(new Command(TOO_LONG, ""));
      }
    } while (next >= 0);
  }
}
