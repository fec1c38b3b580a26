package gomoku.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** {@code gomoku db}: the commands of the player's database. */
@Command(
    name = "db",
    description = "Import games into your database, or search it.",
    subcommands = {DbImportCommand.class, DbSearchCommand.class})
final class DbCommand extends Subcommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new ParameterException(commandLine(), "Say what to do: db import PATH, or db search.");
  }
}
