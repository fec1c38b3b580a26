package gomoku.terminal;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.Signals;

/** This process's terminal and its job control, for the screen and for line editing alike. */
public final class SystemTerminal {
  static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  /** Elsewhere the native provider does not put the line speed back. */
  private static final String PROVIDER = WINDOWS ? "jni" : "exec";

  private SystemTerminal() {}

  /** Returns the terminal; empty if input or output is not one, or it cannot place a cursor. */
  public static Optional<Terminal> open() {
    if ("dumb".equals(System.getenv("TERM")) || (!WINDOWS && Stty.open().isEmpty())) {
      return Optional.empty();
    }
    // A terminal too new for this machine's terminfo is nearer to xterm than to JLine's "ansi".
    InfoCmp.setDefaultInfoCmp(
        System.getenv().getOrDefault("TERM", "ansi"), () -> InfoCmp.getDefaultInfoCmp("xterm"));
    try {
      return Optional.of(
          TerminalBuilder.builder()
              .system(true)
              .provider(PROVIDER)
              .systemOutput(TerminalBuilder.SystemOutput.SysOut)
              .dumb(false)
              .nativeSignals(false)
              .build());
    } catch (IOException | IllegalStateException notATerminal) {
      return Optional.empty();
    }
  }

  static boolean isStandardError() {
    try {
      return TerminalProvider.load(PROVIDER).isSystemStream(SystemStream.Error);
    } catch (IOException noProvider) {
      return false;
    }
  }

  /** Stops the process as Ctrl-Z does, and returns when it goes on, with TSTP no longer caught. */
  public static void stopProcess() {
    Signals.registerDefault("TSTP");
    try {
      // TSTP rather than STOP: with no shell to resume the game, as under "ssh -t", it is ignored.
      new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().waitFor();
    } catch (IOException e) {
      // With no shell to send the signal, the game simply goes on.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
