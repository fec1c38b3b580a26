package gomoku.protocol;

/** A command that is understood but cannot be obeyed. The message follows {@code ERROR}. */
final class Objection extends Exception {
  Objection(String message) {
    super(message);
  }
}
