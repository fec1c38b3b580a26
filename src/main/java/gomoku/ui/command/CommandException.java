package gomoku.ui.command;

/** What a player asked for cannot be done. The message gives the cause and the cure. */
public final class CommandException extends Exception {
  public CommandException(String message) {
    super(message, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
