package gomoku.arena;

import java.io.IOException;

/** An engine cannot play on these terms at all, so a match against it would prove nothing. */
final class CannotPlayException extends IOException {
  CannotPlayException(String message) {
    super(message);
  }
}
