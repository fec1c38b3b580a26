package gomoku.ssh;

import java.net.InetAddress;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;

/** Counts each new connection against the limits, and keeps the time limits of those open. */
final class ConnectionLimiter implements SessionListener {
  private final ServerLimits limits;
  private final ServerLog log;
  private final ConnectionCount counted;
  private final Set<Connection> open = ConcurrentHashMap.newKeySet();
  // Telling a client why it is refused takes a key exchange, so that has a limit too.
  private final Semaphore explanations = new Semaphore(ServerLimits.SPARE_CONNECTIONS);

  ConnectionLimiter(ServerLimits limits, ServerLog log) {
    this.limits = limits;
    this.log = log;
    this.counted = new ConnectionCount(limits.connections());
  }

  @Override
  public void sessionCreated(Session session) {
    Connection connection = Connection.attachTo(session, limits, log);
    InetAddress address = connection.address().getAddress();
    Optional<String> refusal = counted.enter(address);
    if (refusal.isEmpty()) {
      session.addCloseFutureListener(closed -> counted.leave(address));
    } else if (explanations.tryAcquire()) {
      connection.refuseAtLogIn(refusal.get());
      session.addCloseFutureListener(closed -> explanations.release());
    } else {
      connection.log("dropped", refusal.get());
      connection.drop();
      return;
    }
    open.add(connection);
    session.addCloseFutureListener(closed -> open.remove(connection));
  }

  void checkTimeLimits() {
    long now = System.nanoTime();
    for (Connection connection : open) {
      try {
        connection.checkTimeLimits(now);
      } catch (RuntimeException e) {
        // SSHD throws on a session that closes under us; the rest must still be checked.
        connection.drop();
      }
    }
  }
}
