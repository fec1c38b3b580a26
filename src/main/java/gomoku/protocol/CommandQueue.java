package gomoku.protocol;

import gomoku.concurrent.DaemonThreads;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The manager's lines, read on their own thread, so that a search can see what comes next. */
final class CommandQueue implements AutoCloseable {
  private static final int MAX_LINE = 64 * 1024;

  private final BlockingQueue<ManagerCommand> commands = new LinkedBlockingQueue<>(512);
  private final Thread reader;

  CommandQueue(Reader input) {
    reader = DaemonThreads.start("protocol-input", () -> readAll(input));
  }

  ManagerCommand take() throws InterruptedException {
    return commands.take();
  }

  /** Takes no lock, so a search can ask as often as it likes. */
  int size() {
    return commands.size();
  }

  List<ManagerCommand> waiting() {
    return List.copyOf(commands);
  }

  @Override
  public void close() {
    reader.interrupt();
  }

  private void readAll(Reader input) {
    try {
      try {
        readLines(input);
      } catch (IOException broken) {
        commands.put(new ManagerCommand("END", ""));
      }
      commands.put(new ManagerCommand(ManagerCommand.CLOSED, ""));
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
          commands.put(ManagerCommand.parse(line.toString()));
        }
        line.setLength(0);
      } else if (line.length() <= MAX_LINE && line.append((char) next).length() > MAX_LINE) {
        commands.put(new ManagerCommand(ManagerCommand.TOO_LONG, ""));
      }
    } while (next >= 0);
  }
}
