package gomoku.protocol;

/** A command that is understood but cannot be obeyed. The message follows {@code ERROR}. */
final class ManagerCommandException extends Exception {
  ManagerCommandException(String message) {
    super(message);
  }
}
