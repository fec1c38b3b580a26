package gomoku.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.concurrent.DaemonThreads;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Another program's process, of which nothing is trusted: it may die, hang or never stop talking.
 */
final class EngineProcess implements AutoCloseable {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
  private static final int LONGEST_LINE = 200;
  private static final int MOST_LINES_WAITING = 1000;

  /** Far more than the analysis that any engine prints for one move. */
  private static final int MOST_OUTPUT = 16 << 20;

  private static final long POLL_MILLIS = 20;

  private final Process process;
  private final Writer input;
  private final Predicate<String> wanted;
  private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(MOST_LINES_WAITING);
  private final AtomicInteger output = new AtomicInteger();
  private final Thread killer = new Thread(this::kill);
  private volatile @Nullable String fault;

  /** Starts a command, whose words may be quoted. Only the lines that are wanted are kept. */
  EngineProcess(String command, Predicate<String> wanted) throws IOException {
    this.wanted = wanted;
    try {
      process = new ProcessBuilder(words(command)).redirectErrorStream(true).start();
    } catch (IOException | IndexOutOfBoundsException missing) {
      throw new IOException(
          "could not be started. Check its path, and that it may be run", missing);
    }
    input = process.outputWriter(UTF_8);
    Runtime.getRuntime().addShutdownHook(killer);
    DaemonThreads.start("engine-output", this::listen);
  }

  /** Sends lines, and forgets whatever came unasked before them. */
  void send(String text) throws IOException {
    lines.clear();
    output.set(0);
    try {
      input.write(text);
      input.flush();
    } catch (IOException closed) {
      throw new IOException(Objects.requireNonNullElse(fault, "has stopped running"), closed);
    }
  }

  /** The next line that matches; empty if none comes in time, or {@code stop} turns true. */
  Optional<String> await(Predicate<String> matches, long millis, BooleanSupplier stop)
      throws IOException {
    long end = System.nanoTime() + millis * 1_000_000;
    try {
      for (long left = millis;
          left > 0 && !stop.getAsBoolean();
          left = (end - System.nanoTime()) / 1_000_000) {
        String known = fault;
        String line =
            lines.poll(known == null ? Math.min(left, POLL_MILLIS) : 0, TimeUnit.MILLISECONDS);
        if (line != null && matches.test(line)) {
          return Optional.of(line);
        } else if (line == null && known != null) {
          throw new IOException(known);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    kill();
    try {
      Runtime.getRuntime().removeShutdownHook(killer);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running already.
    }
  }

  /** A launcher script may have the engine as its child. */
  private void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private void listen() {
    StringBuilder line = new StringBuilder();
    try (Reader reader = process.inputReader(UTF_8)) {
      for (int next = reader.read(); next >= 0; next = reader.read()) {
        boolean kept =
            next != '\n'
                || !wanted.test(line.toString().strip())
                || lines.offer(line.toString().strip());
        if (!kept || output.incrementAndGet() > MOST_OUTPUT) {
          fault = "printed without end";
          kill();
          return;
        }
        if (next == '\n') {
          line.setLength(0);
        } else if (line.length() < LONGEST_LINE) {
          line.append((char) next);
        }
      }
    } catch (IOException closed) {
      // It has been killed, which the next line says as well.
    }
    fault = "has stopped running";
  }

  private static List<String> words(String command) {
    if (new File(command).isFile()) {
      return List.of(new File(command).getAbsolutePath());
    }
    return WORD.matcher(command)
        .results()
        .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
        .toList();
  }
}
