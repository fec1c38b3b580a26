package gomoku.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** {@code gomoku db}: the commands of the player's database. */
@Command(
    name = "db",
    description = "Import games into your database, search it, or remove some.",
    subcommands = {DbImportCommand.class, DbSearchCommand.class, DbRemoveCommand.class})
final class DbCommand extends Subcommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new ParameterException(
        commandLine(), "Say what to do: db import PATH, db search or db remove.");
  }
}
