package gomoku.ui.lobby;

import gomoku.lobby.Objection;
import gomoku.ui.line.Lines;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** Lines to and from one player, between which news can arrive from the others. */
final class Exchange {
  private final Lines lines;
  private final Doorbell doorbell;
  private final Semaphore news = new Semaphore(0);

  Exchange(Lines lines, Doorbell doorbell) {
    this.lines = lines;
    this.doorbell = doorbell;
  }

  /** Reports, from any thread, that something has changed. */
  void newsArrived() {
    if (news.availablePermits() == 0) {
      news.release();
    }
    doorbell.ring();
  }

  /** Returns the next line in lower case, "quit" at the end of input, or "" if news came first. */
  String listen() {
    if (!lines.hasMore() && !doorbell.awaitInput()) {
      return "";
    }
    String line = lines.read();
    return line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
  }

  /** Waits for news, and leaves the input for later. */
  void awaitNews() {
    try {
      news.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  void say(String text) {
    text.lines().forEach(lines::write);
  }

  void report(Optional<Objection> objection) {
    objection.map(LobbyWords::objection).ifPresent(this::say);
  }
}
