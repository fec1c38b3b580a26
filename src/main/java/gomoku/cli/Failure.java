package gomoku.cli;

/** Ends a command with status 1. The message gives the cause and the cure, in one or two lines. */
final class Failure extends RuntimeException {
  Failure(String message) {
    super(message);
  }
}
