package gomoku.protocol;

/** A command that is understood but cannot be obeyed. The message follows {@code ERROR}. */
final class CommandException extends Exception {
  CommandException(String message) {
    super(message);
  }
}
