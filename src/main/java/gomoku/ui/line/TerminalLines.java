package gomoku.ui.line;

import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Lines on this process's terminal, with JLine's editing, history and completion. */
public final class TerminalLines implements Lines, AutoCloseable {
  private static final int PASTE_GAP_MILLIS = 30;

  private final Terminal terminal;
  private final LineReader reader;
  private List<String> words = List.of();

  private TerminalLines(Terminal terminal) {
    this.terminal = terminal;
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
    if ("dumb".equals(System.getenv("TERM"))) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new TerminalLines(
              TerminalBuilder.builder()
                  .system(true)
                  .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                  .dumb(false)
                  .nativeSignals(false)
                  .build()));
    } catch (IOException | IllegalStateException notATerminal) {
      return Optional.empty();
    }
  }

  @Override
  public @Nullable String read() {
    try {
      String line = reader.readLine("> ");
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
    try {
      return terminal.reader().peek(PASTE_GAP_MILLIS) >= 0;
    } catch (IOException hungUp) {
      return false;
    }
  }

  @Override
  public void write(String line) {
    terminal.writer().println(line);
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
}
