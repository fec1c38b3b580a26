package gomoku.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gomoku.concurrent.DaemonThreads;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** This process's own terminal as a {@link Console}: raw while open, and always put back. */
public final class LocalTerminal implements AutoCloseable {
  private static final int SHUTDOWN_SECONDS = 2;
  private static final byte CTRL_C = 3;

  private final Tty tty;
  private final Console console;
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean suspended;

  private LocalTerminal(Tty tty) {
    this.tty = tty;
    this.console =
        new Console(tty.out(), tty.size(), Capabilities.of(tty.type(), LocalTerminal::variable));
  }

  /** Where the launcher has replaced {@code LC_ALL} for the JVM's sake, it passes on the user's. */
  private static @Nullable String variable(String name) {
    String users = name.equals("LC_ALL") ? System.getenv("GOMOKU_LC_ALL") : null;
    return users != null ? users : System.getenv(name);
  }

  /** Takes over the terminal; empty if input or output is not one, or it cannot place a cursor. */
  public static Optional<LocalTerminal> open() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return Optional.empty();
    }

    Optional<? extends Tty> tty = SystemTerminal.WINDOWS ? WindowsTty.openRaw() : Stty.openRaw();
    if (tty.isEmpty()) {
      return Optional.empty();
    }
    LocalTerminal local = new LocalTerminal(tty.get());
    Runtime.getRuntime().addShutdownHook(new Thread(local::shutDown, "restore-terminal"));
    // Handlers are slow to make, so they wait for the first frame; the hook covers the gap.
    local.console.post(local::catchSignals);
    DaemonThreads.start("keyboard", local::read);
    return Optional.of(local);
  }

  public Console console() {
    return console;
  }

  /** Puts back echo and line editing. The console restores the screen when it stops running. */
  @Override
  public synchronized void close() {
    tty.restore();
    closed.countDown();
  }

  private void catchSignals() {
    Runnable onResize = () -> console.post(() -> console.resize(tty.size()));
    Runnable onInterrupt = () -> console.receive(new byte[] {CTRL_C});
    if (tty instanceof WindowsTty windows) {
      windows.handle(onResize, onInterrupt);
      return;
    }
    Signals.register("WINCH", onResize);
    Signals.register("INT", onInterrupt);
    Signals.register("CONT", () -> console.post(this::resume));
    console.onSuspend(this::stopProcess);
    catchStop();
    onResize.run();
  }

  private void read() {
    InputStream in = tty.in();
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

  private void stopProcess() {
    suspended = true;
    tty.restore();
    SystemTerminal.stopProcess();
    catchStop();
    resume();
  }

  // A game that was killed while stopped goes on and shuts down at the same time.
  private synchronized void resume() {
    if (closed.getCount() > 0) {
      tty.makeRaw();
      console.resize(tty.size());
      console.repaint();
      suspended = false;
    }
  }

  private void shutDown() {
    console.end("");
    try {
      if (!closed.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS)) {
        close();
        if (!suspended) {
          // The console's thread is stuck, so it cannot give the screen back itself.
          tty.out().write(AnsiWriter.RESET.getBytes(US_ASCII));
        }
      }
    } catch (IOException hungUp) {
      // There is no screen left to give back.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
