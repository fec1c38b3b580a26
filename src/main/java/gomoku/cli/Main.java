package gomoku.cli;

import gomoku.terminal.SystemTerminal;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;

/** The {@code gomoku} program. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with 0 when done, 1 for a bad file or setting, 2 for bad usage. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Errors.report(failure, err));
    // A configuration class that does nothing leaves the libraries' log with nowhere to go.
    System.setProperty("java.util.logging.config.class", Object.class.getName());
    if (Subcommands.neededFor(args).isEmpty()) {
      SystemTerminal.prepare();
    }
    int status = run(args, out, err);
    out.flush();
    System.exit(status);
  }

  /** Runs a command that prints to these writers, and returns its exit status. */
  static int run(String[] args, PrintWriter out, PrintWriter err) {
    try {
      return commandLine(args).setOut(out).setErr(err).execute(args);
    } catch (RuntimeException | Error failure) {
      return Errors.report(failure, err);
    }
  }

  /** Returns the parser, with the subcommands that these arguments need. */
  public static CommandLine commandLine(String[] args) {
    CommandLine line = new CommandLine(new GomokuCommand());
    Subcommands.neededFor(args).forEach(line::addSubcommand);
    return Parsing.configure(line);
  }
}
