package gomoku.ui.line;

import gomoku.terminal.SystemTerminal;
import gomoku.terminal.Text;
import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Lines on this process's terminal, with JLine's editing, history and completion. */
public final class TerminalLines implements Lines, AutoCloseable {
  private static final int PASTE_GAP_MILLIS = 30;
  private static final String KEYPAD_OFF = "\033[?1l\033>";

  private final Terminal terminal;
  private final Attributes found;
  private final LineReader reader;
  private int columns;
  private List<String> words = List.of();

  private TerminalLines(Terminal terminal) {
    this.terminal = terminal;
    this.columns = terminal.getWidth();
    this.found = terminal.getAttributes();
    // A quote or a backslash in a record or a file name is only a character.
    DefaultParser parser = new DefaultParser().quoteChars(new char[0]).escapeChars(null);
    this.reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(parser)
            .completer(new StringsCompleter(() -> words))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .build();
  }

  /** Returns the terminal's lines; empty if input or output is not one, or it is a dumb one. */
  public static Optional<TerminalLines> open() {
    Optional<TerminalLines> lines = SystemTerminal.open().map(TerminalLines::new);
    lines.ifPresent(TerminalLines::prepare);
    return lines;
  }

  @Override
  public @Nullable String read() {
    try {
      String line = reader.readLine("> ");
      columns = terminal.getWidth();
      if (line.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
        write(TOO_LONG);
        return "";
      }
      return line;
    } catch (EndOfFileException | UserInterruptException | IOError ended) {
      return null;
    }
  }

  @Override
  public boolean hasMore() {
    // Between prompts the terminal hands over whole lines only, and would wait for one.
    Attributes before = terminal.enterRawMode();
    try {
      return terminal.reader().peek(PASTE_GAP_MILLIS) >= 0;
    } catch (IOException hungUp) {
      return false;
    } finally {
      terminal.setAttributes(before);
    }
  }

  @Override
  public void write(String line) {
    Text.wrap(line, columns).forEach(terminal.writer()::println);
    terminal.flush();
  }

  @Override
  public void offer(List<String> offered) {
    words = offered;
  }

  @Override
  public void ring() {
    terminal.writer().print('\007');
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private void prepare() {
    // JLine knows only the arrows of keypad mode, but keys typed ahead arrive in the other form.
    KeyMap<Binding> keys = reader.getKeyMaps().get(LineReader.EMACS);
    if (keys != null) {
      keys.bind(new Reference(LineReader.UP_LINE_OR_SEARCH), "\033[A");
      keys.bind(new Reference(LineReader.DOWN_LINE_OR_SEARCH), "\033[B");
      keys.bind(new Reference(LineReader.FORWARD_CHAR), "\033[C");
      keys.bind(new Reference(LineReader.BACKWARD_CHAR), "\033[D");
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::leavePrompt, "restore-terminal"));
    Signals.register("TSTP", this::suspend);
  }

  /** Undoes what JLine sets for a prompt, as it does not when a signal takes the process away. */
  private void leavePrompt() {
    if (reader.isReading()) {
      // JLine's own hook may have closed its stream by now.
      System.out.print(KEYPAD_OFF + LineReaderImpl.BRACKETED_PASTE_OFF);
      System.out.flush();
    }
  }

  private void suspend() {
    leavePrompt();
    terminal.setAttributes(found);
    SystemTerminal.stopProcess();
    Signals.register("TSTP", this::suspend);
    if (reader.isReading()) {
      terminal.writer().print(LineReaderImpl.BRACKETED_PASTE_ON);
      terminal.raise(Terminal.Signal.CONT);
    }
  }
}
