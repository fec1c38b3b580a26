package gomoku.terminal;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;

/** The Windows console, which JLine makes look like any other terminal. */
record WindowsTty(Terminal terminal, Attributes found) implements Tty {
  /** Opens it raw; empty if input or output is not the console. */
  static Optional<Tty> openRaw() {
    Optional<Terminal> console = SystemTerminal.open();
    console.ifPresent(it -> it.trackMouse(Terminal.MouseTracking.Normal));
    return console.map(it -> new WindowsTty(it, it.enterRawMode()));
  }

  /** Windows has no signals, so JLine reports these. */
  void handle(Runnable onResize, Runnable onInterrupt) {
    terminal.handle(Signal.WINCH, signal -> onResize.run());
    terminal.handle(Signal.INT, signal -> onInterrupt.run());
  }

  @Override
  public String type() {
    return terminal.getType();
  }

  @Override
  public InputStream in() {
    return terminal.input();
  }

  @Override
  public OutputStream out() {
    return terminal.output();
  }

  @Override
  public Size size() {
    return new Size(terminal.getWidth(), terminal.getHeight());
  }

  @Override
  public void makeRaw() {
    terminal.enterRawMode();
  }

  @Override
  public void restore() {
    terminal.trackMouse(Terminal.MouseTracking.Off);
    terminal.setAttributes(found);
  }
}
