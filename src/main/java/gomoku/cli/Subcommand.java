package gomoku.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every subcommand has: the help and version flags, and somewhere to print. */
@Command(
    mixinStandardHelpOptions = true,
    versionProvider = GomokuCommand.Version.class,
    sortOptions = false)
abstract class Subcommand {
  @Spec private CommandSpec spec;

  final CommandLine commandLine() {
    return spec.commandLine();
  }

  final PrintWriter out() {
    return commandLine().getOut();
  }

  final PrintWriter err() {
    return commandLine().getErr();
  }
}
