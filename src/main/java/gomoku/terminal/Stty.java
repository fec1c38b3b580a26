package gomoku.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A POSIX terminal, worked by {@code stty}. JLine's native provider takes several times as long to
 * start, needs a temporary folder, and does not put the line speed back.
 */
final class Stty implements Tty {
  private static final String RAW = "stty -icanon -echo -isig -iexten -ixon -icrnl min 1 time 0";

  private final String found;
  private @Nullable Size firstSize;

  private Stty(String found, Size size) {
    this.found = found;
    this.firstSize = size;
  }

  /** Notes the terminal's modes, for {@link #restore}; empty if input or output is not one. */
  static Optional<Stty> open() {
    return open("true");
  }

  /** Like {@link #open}, and makes it raw in the same call. */
  static Optional<Stty> openRaw() {
    return open(RAW);
  }

  private static Optional<Stty> open(String then) {
    StringTokenizer words =
        new StringTokenizer(
            shell(
                "[ -t 1 ] && [ -t 0 ] && { stty -g && stty size && "
                    + then
                    + "; } >&2 2>/dev/null"));
    return words.countTokens() == 3
        ? Optional.of(new Stty(words.nextToken(), size(words)))
        : Optional.empty();
  }

  @Override
  public String type() {
    return Objects.requireNonNullElse(System.getenv("TERM"), "vt100");
  }

  @Override
  public InputStream in() {
    return new FileInputStream(FileDescriptor.in);
  }

  @Override
  public OutputStream out() {
    return new FileOutputStream(FileDescriptor.out);
  }

  @Override
  public Size size() {
    Size known = firstSize;
    firstSize = null;
    return known != null ? known : size(new StringTokenizer(shell("stty size >&2 2>/dev/null")));
  }

  @Override
  public void makeRaw() {
    shell(RAW);
  }

  @Override
  public void restore() {
    shell("stty '" + found + "'");
  }

  /** Runs a command on the terminal, and returns its standard error, which is free for answers. */
  private static String shell(String command) {
    try {
      Process process =
          new ProcessBuilder("/bin/sh", "-c", "PATH=/bin:/usr/bin:$PATH; " + command)
              .inheritIO()
              .redirectError(Redirect.PIPE)
              .start();
      return new String(process.getErrorStream().readAllBytes(), US_ASCII);
    } catch (IOException noShell) {
      return "";
    }
  }

  private static Size size(StringTokenizer rowsAndColumns) {
    if (rowsAndColumns.countTokens() != 2) {
      return new Size(0, 0);
    }
    int rows = Integer.parseInt(rowsAndColumns.nextToken());
    return new Size(Integer.parseInt(rowsAndColumns.nextToken()), rows);
  }
}
