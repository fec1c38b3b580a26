package gomoku.ssh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Gives each visit a thread, which does all of its writing, and sees it out again. */
final class Reception {
  private final GameServer.Host host;
  private final int capacity;
  private final Set<Visit> present = new HashSet<>();
  private boolean closed;

  Reception(GameServer.Host host, int capacity) {
    this.host = host;
    this.capacity = capacity;
  }

  void receive(Connection connection, Visit visit, IntConsumer exit) {
    Optional<String> refusal = admit(connection, visit);
    refusal.ifPresent(visit::end);
    connection.visits().add(visit);
    Runnable stay =
        () -> {
          int status = 1;
          try {
            status = refusal.isEmpty() ? play(connection, visit) : 1;
          } finally {
            Optional<String> farewell = visit.farewell();
            String reason = farewell.orElse("exit " + status);
            connection.log(refusal.isEmpty() ? "left" : "refused", visit.visitor() + " " + reason);
            farewell.ifPresent(message -> say(connection, visit, message));
            connection.visits().remove(visit);
            release(visit);
            exit.accept(farewell.isPresent() ? 1 : status);
          }
        };
    Thread thread = new Thread(stay, "player");
    thread.setDaemon(true);
    thread.start();
  }

  /** Ends every visit with a message, and waits a while for the terminals to be put back. */
  void close(String message, Duration patience) throws InterruptedException {
    List<Visit> ending;
    synchronized (this) {
      closed = true;
      ending = List.copyOf(present);
    }
    ending.forEach(visit -> visit.end(message));
    long deadline = System.nanoTime() + patience.toNanos();
    synchronized (this) {
      while (!present.isEmpty() && System.nanoTime() < deadline) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    }
  }

  private synchronized Optional<String> admit(Connection connection, Visit visit) {
    if (closed) {
      return Optional.of("The server is stopping. Try again in a moment.");
    }
    if (visit.command().length() > ServerLimits.COMMAND_LENGTH) {
      return Optional.of("The command is over " + ServerLimits.COMMAND_LENGTH + " characters.");
    }
    if (connection.visits().size() >= ServerLimits.CHANNELS) {
      return Optional.of(
          "One connection carries at most " + ServerLimits.CHANNELS + " games. Close one first.");
    }
    if (present.size() >= capacity) {
      return Optional.of("The server is full (limit: " + capacity + "). Try again later.");
    }
    present.add(visit);
    return Optional.empty();
  }

  private synchronized void release(Visit visit) {
    present.remove(visit);
    notifyAll();
  }

  private int play(Connection connection, Visit visit) {
    connection.log("joined", (visit.visitor() + " " + visit.command()).strip());
    try {
      int status = host.receive(visit);
      visit.out().flush();
      visit.errors().flush();
      return status;
    } catch (IOException | UncheckedIOException e) {
      // Reading and writing also fail once a visit has been ended, and then the reason stands.
      visit.end("The connection was lost.");
    } catch (RuntimeException e) {
      // The text of an exception can hold a path on the host, so only the log has it.
      connection.log("fault", e.toString());
      visit.end("Something went wrong on the server. Connect again to carry on.");
    }
    return 1;
  }

  private static void say(Connection connection, Visit visit, String message) {
    try {
      // On the same stream as the picture, or it could arrive before the screen is put back.
      Writer stream = visit.pty().isPresent() ? visit.text() : visit.errors();
      stream.write(message + "\n");
      stream.flush();
    } catch (IOException e) {
      connection.drop();
    }
  }
}
