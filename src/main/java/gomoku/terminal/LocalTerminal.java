package gomoku.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Signals;

/** This process's own terminal as a {@link Console}: raw while open, and always put back. */
public final class LocalTerminal implements AutoCloseable {
  private static final int SHUTDOWN_SECONDS = 2;

  private final Terminal terminal;
  private final boolean posix;
  private final Attributes found;
  private final Console console;
  private final CountDownLatch closed = new CountDownLatch(1);

  private LocalTerminal(Terminal terminal) {
    this.terminal = terminal;
    this.posix = !terminal.getType().startsWith("windows");
    this.found = terminal.getAttributes();
    OutputStream out = posix ? new FileOutputStream(FileDescriptor.out) : terminal.output();
    Colours colours = Colours.of(terminal.getType(), System.getenv("NO_COLOR"));
    this.console = new Console(out, size(), colours);
  }

  /** Takes over the terminal; empty if input or output is not one, or it cannot place a cursor. */
  public static Optional<LocalTerminal> open() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return Optional.empty();
    }
    try {
      LocalTerminal local =
          new LocalTerminal(
              TerminalBuilder.builder()
                  .system(true)
                  .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                  .dumb(false)
                  .nativeSignals(false)
                  .build());
      local.start();
      return Optional.of(local);
    } catch (IOException | IllegalStateException notATerminal) {
      return Optional.empty();
    }
  }

  /** Returns the console on this terminal. */
  public Console console() {
    return console;
  }

  /** Puts back echo and line editing. The console restores the screen when it stops running. */
  @Override
  public void close() {
    try {
      terminal.setAttributes(found);
      terminal.close();
    } catch (IOException | IOError hungUp) {
      // The line has dropped, so there is no terminal left to put back.
    } finally {
      closed.countDown();
    }
  }

  private void start() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::shutDown, "restore-terminal"));
    enterRawMode();
    terminal.handle(Signal.WINCH, signal -> console.resize(size()));
    Signals.register("INT", () -> console.receive(new byte[] {3}));
    if (posix) {
      console.onSuspend(this::stopProcess);
      catchStop();
      Signals.register("CONT", () -> console.post(this::resume));
    }
    Thread reader = new Thread(this::read, "keyboard");
    reader.setDaemon(true);
    reader.start();
  }

  private void enterRawMode() {
    terminal.enterRawMode();
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(LocalFlag.ISIG, false);
    // JLine's raw mode wakes a reader ten times a second; this one sleeps until there is a byte.
    raw.setControlChar(ControlChar.VMIN, 1);
    raw.setControlChar(ControlChar.VTIME, 0);
    terminal.setAttributes(raw);
  }

  private void read() {
    InputStream in = posix ? new FileInputStream(FileDescriptor.in) : terminal.input();
    byte[] buffer = new byte[4096];
    try {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        console.receive(Arrays.copyOf(buffer, count));
      }
    } catch (IOException hungUp) {
      // A dropped line ends the input too.
    }
    console.end("");
  }

  private void catchStop() {
    Signals.register("TSTP", () -> console.post(console::suspend));
  }

  // TSTP rather than STOP: with no shell to resume the game, as under "ssh -t", it is ignored.
  private void stopProcess() {
    terminal.setAttributes(found);
    Signals.registerDefault("TSTP");
    try {
      new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().waitFor();
    } catch (IOException e) {
      // With no shell to send the signal, the game simply goes on.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    catchStop();
    resume();
  }

  private void resume() {
    enterRawMode();
    console.resize(size());
  }

  private void shutDown() {
    console.end("");
    try {
      if (!closed.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS)) {
        close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Size size() {
    org.jline.terminal.Size size = terminal.getSize();
    return new Size(size.getColumns(), size.getRows());
  }
}
