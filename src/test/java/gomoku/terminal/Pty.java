package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A real process on a real pseudo-terminal, which util-linux's {@code script} provides. */
public final class Pty implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 60;

  private final Emulator terminal;
  private final Path ttyName;
  private final Process script;
  private final Thread reader;

  /** Runs a shell command, with {@code TERM=xterm-256color} unless the environment says else. */
  public Pty(int columns, int rows, Map<String, String> environment, String command)
      throws IOException {
    assumeTrue(
        System.getProperty("os.name").equals("Linux") && Files.exists(Path.of("/usr/bin/script")),
        "Skipped: tests on a pseudo-terminal need script from util-linux");
    terminal = new Emulator(columns, rows);
    ttyName = Files.createTempFile("pty", ".name");
    String setUp = "tty > " + quote(ttyName) + "; stty cols " + columns + " rows " + rows + "; ";
    ProcessBuilder builder =
        new ProcessBuilder("/usr/bin/script", "-qfec", setUp + command, "/dev/null");
    builder.environment().keySet().removeAll(List.of("NO_COLOR", "COLUMNS", "LINES"));
    builder.environment().putAll(Map.of("TERM", "xterm-256color", "SHELL", "/bin/sh"));
    builder.environment().putAll(environment);
    script = builder.redirectErrorStream(true).start();
    reader = new Thread(this::copy, "pty");
    reader.start();
  }

  /** The shell words that start the packaged game. */
  public static String gomoku(String arguments) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path jar = Path.of("target", "gomoku.jar").toAbsolutePath();
    return quote(java)
        + " -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "
        + quote(jar)
        + " "
        + arguments;
  }

  public static String quote(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }

  public Emulator terminal() {
    return terminal;
  }

  /** Sends characters and {@link Keys}. */
  public Pty type(String keys) {
    try {
      script.getOutputStream().write(keys.getBytes(UTF_8));
      script.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Waits for some text to show, and clicks it. */
  public Pty click(String text) {
    return await(text).type(terminal.clickOn(text));
  }

  public Pty clickPoint(String point) {
    return type(terminal.clickOnPoint(point));
  }

  public Pty await(String text) {
    return await(text, () -> terminal.text().contains(text));
  }

  public Pty await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    for (boolean open = true; !condition.getAsBoolean(); ) {
      if (!open || System.nanoTime() > deadline) {
        throw new AssertionError("Gave up waiting for " + what + " at\n" + terminal.text());
      }
      try {
        reader.join(10);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
      open = reader.isAlive();
    }
    return this;
  }

  public Pty resize(int columns, int rows) {
    terminal.resize(columns, rows);
    stty("cols " + columns + " rows " + rows);
    return this;
  }

  /** Runs {@code stty} on the terminal and returns what it prints. */
  public String stty(String arguments) {
    return shell("stty -F \"$(cat " + quote(ttyName) + ")\" " + arguments);
  }

  /** The process on this terminal whose program has this name, such as {@code java}. */
  public ProcessHandle process(String name) {
    return script
        .descendants()
        .filter(each -> each.info().command().orElse("").endsWith("/" + name))
        .findFirst()
        .orElseThrow();
  }

  /** Sends a signal, such as {@code TERM}, to the process with this name. */
  public Pty signal(String name, String signal) {
    shell("kill -" + signal + " " + process(name).pid());
    return this;
  }

  /** Waits for the command to end and returns its status. */
  public int exit() {
    await("the end", () -> !reader.isAlive());
    return script.onExit().join().exitValue();
  }

  @Override
  public void close() throws IOException {
    script.descendants().forEach(ProcessHandle::destroyForcibly);
    script.destroyForcibly().onExit().join();
    Files.delete(ttyName);
  }

  private void copy() {
    try {
      script.getInputStream().transferTo(terminal);
    } catch (IOException closed) {
      // The test has ended.
    }
  }

  private static String shell(String command) {
    try {
      Process process = new ProcessBuilder("/bin/sh", "-c", command).start();
      return process.inputReader().lines().collect(Collectors.joining("\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
