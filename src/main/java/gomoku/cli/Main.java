package gomoku.cli;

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
    prepare(err);
    if (args.length > 0 && args[0].startsWith("--")) {
      Rehearsal.drawAhead();
    }
    int status = run(args, out, err);
    out.flush();
    System.exit(status);
  }

  /** Sets what holds for the whole process. */
  static void prepare(PrintWriter err) {
    Thread.setDefaultUncaughtExceptionHandler(new Errors.Uncaught(err));
    // A configuration class that does nothing leaves the libraries' log with nowhere to go.
    System.setProperty("java.util.logging.config.class", Object.class.getName());
    // picocli would look for JDBC and Groovy at every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*");
    System.setProperty("picocli.disable.closures", "true");
  }

  /** Runs a command that prints to these writers, and returns its exit status. */
  static int run(String[] args, PrintWriter out, PrintWriter err) {
    try {
      // With nothing to parse, the first frame need not wait for the parser to load.
      return args.length == 0
          ? new GomokuCommand().call()
          : commandLine(args).setOut(out).setErr(err).execute(args);
    } catch (Exception | Error failure) {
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
