package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.ssh.RemoteInput;
import gomoku.terminal.InputPace;
import gomoku.ui.line.Lines;
import gomoku.ui.line.StreamLines;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Line mode's lines over SSH. The input can be woken, so it needs no second thread to wait on. */
final class SessionLines implements Lines {
  /** A short command can print a long list, so answers count towards the pace too. */
  private static final int WRITTEN_FOR_A_KEY = 4;

  private final RemoteInput input;
  private final Lines lines;
  private final InputPace.Allowance allowance;
  private int written;

  SessionLines(RemoteInput input, Writer out, InputPace.Allowance allowance) {
    this.input = input;
    this.lines = new StreamLines(new InputStreamReader(input, UTF_8), out);
    this.allowance = allowance;
  }

  @Override
  public boolean await() {
    try {
      return lines.hasMore() || input.await();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void wake() {
    input.wake();
  }

  @Override
  public @Nullable String read() {
    keepPace();
    return lines.read();
  }

  @Override
  public boolean hasMore() {
    return lines.hasMore();
  }

  @Override
  public void write(String line) {
    lines.write(line);
    if (++written % WRITTEN_FOR_A_KEY == 0) {
      keepPace();
    }
  }

  private void keepPace() {
    try {
      TimeUnit.MILLISECONDS.sleep(allowance.spend(1));
    } catch (InterruptedException sessionEnded) {
      throw new UncheckedIOException(new InterruptedIOException());
    }
  }
}
