package gomoku.terminal;

import java.io.IOError;
import java.io.IOException;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.Macro;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** JLine's line editor, with the job control that it lacks. No call fails once the line is gone. */
public final class TerminalPrompt extends LineReaderImpl {
  private static final int PASTE_GAP_MILLIS = 30;
  private static final int HUNG_UP = 129;
  private static final int TERMINATED = 143;
  private static final String KEYPAD_OFF = "\033[?1l\033>";

  private final Thread owner = Thread.currentThread();
  private final Attributes found;
  private volatile boolean terminated;

  private TerminalPrompt(Terminal terminal) throws IOException {
    super(terminal);
    found = terminal.getAttributes();
    size.copy(terminal.getSize());
  }

  /** Takes over the terminal for this thread, and the signals that stop or end the process. */
  public static TerminalPrompt on(Terminal terminal) throws IOException {
    TerminalPrompt prompt = new TerminalPrompt(terminal);
    KeyMap<Binding> keys = prompt.getKeyMaps().get(EMACS);
    if (keys != null) {
      bindKeys(keys);
    }
    terminal.handle(Terminal.Signal.TSTP, signal -> prompt.suspend());
    // A shutdown hook would race with JLine's own, which closes the terminal.
    Signals.register("TERM", () -> prompt.terminate(TERMINATED));
    Signals.register("HUP", () -> prompt.terminate(HUNG_UP));
    return prompt;
  }

  /** Waits for a line, and returns null at the end of the input. */
  public @Nullable String read() {
    try {
      return terminated ? null : readLine("> ");
    } catch (EndOfFileException | UserInterruptException | IOError | IllegalStateException ended) {
      return null;
    }
  }

  /** Returns the terminal's width at the last prompt. */
  public int columns() {
    return size.getColumns();
  }

  /** Returns whether more input has already arrived. */
  public boolean hasMore() {
    try {
      // Between prompts the terminal hands over whole lines only, and would wait for one.
      Attributes before = terminal.enterRawMode();
      try {
        return terminal.reader().peek(PASTE_GAP_MILLIS) >= 0;
      } finally {
        terminal.setAttributes(before);
      }
    } catch (IOException | IOError | IllegalStateException gone) {
      return false;
    }
  }

  /** Drawing the whole line after each key of a burst would take quadratic time. */
  @Override
  public boolean redisplay() {
    boolean inBurst =
        Thread.currentThread().equals(owner)
            && state == State.NORMAL
            && buf.length() > size.getColumns()
            && peekCharacter(1) >= 0;
    return inBurst || super.redisplay();
  }

  @Override
  protected synchronized void handleSignal(Terminal.Signal signal) {
    try {
      if (!terminated) {
        super.handleSignal(signal);
      }
    } catch (IOError | IllegalStateException gone) {
      // The read that is under way ends for the same reason.
    }
  }

  private static void bindKeys(KeyMap<Binding> keys) {
    // JLine knows only the arrows of keypad mode, but keys typed ahead arrive in the other form.
    keys.bind(new Reference(UP_LINE_OR_SEARCH), "\033[A");
    keys.bind(new Reference(DOWN_LINE_OR_SEARCH), "\033[B");
    keys.bind(new Reference(FORWARD_CHAR), "\033[C");
    keys.bind(new Reference(BACKWARD_CHAR), "\033[D");
    // It turns that mode on, in which the keypad sends each of its characters 64 places up.
    for (char key : "\r*+,-./0123456789".toCharArray()) {
      keys.bind(new Macro(String.valueOf(key)), "\033O" + (char) (key + 64));
    }
  }

  private void terminate(int status) {
    synchronized (this) {
      terminated = true;
      leavePrompt();
    }
    System.exit(status);
  }

  /** Undoes what JLine sets for a prompt, as it does not when a signal takes the process away. */
  private void leavePrompt() {
    if (isReading()) {
      System.out.print(KEYPAD_OFF + BRACKETED_PASTE_OFF);
      System.out.flush();
    }
  }

  private void suspend() {
    try {
      leavePrompt();
      terminal.setAttributes(found);
    } catch (IOError | IllegalStateException gone) {
      return;
    }
    SystemTerminal.stopProcess(terminal);
    synchronized (this) {
      if (isReading() && !terminated) {
        System.out.print(BRACKETED_PASTE_ON);
        System.out.flush();
        handleSignal(Terminal.Signal.CONT);
      }
    }
  }
}
