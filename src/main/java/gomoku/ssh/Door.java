package gomoku.ssh;

import java.net.InetAddress;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;

/** Counts each new connection against the limits, and keeps the time limits of those open. */
final class Door implements SessionListener {
  private final ServerLimits limits;
  private final EventLog log;
  private final Headcount headcount;
  private final Set<Connection> open = ConcurrentHashMap.newKeySet();
  // Telling a client why it is refused takes a key exchange, so that has a limit too.
  private final Semaphore explanations = new Semaphore(ServerLimits.SPARE_CONNECTIONS);

  Door(ServerLimits limits, EventLog log) {
    this.limits = limits;
    this.log = log;
    this.headcount = new Headcount(limits.connections());
  }

  @Override
  public void sessionCreated(Session session) {
    Connection connection = Connection.attachTo(session, limits, log);
    InetAddress address = connection.address().getAddress();
    Optional<String> refusal = headcount.enter(address);
    if (refusal.isEmpty()) {
      session.addCloseFutureListener(closed -> headcount.leave(address));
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

  void patrol() {
    long now = System.nanoTime();
    for (Connection connection : open) {
      try {
        connection.patrol(now);
      } catch (RuntimeException e) {
        // SSHD throws on a session that closes under us; the rest must still be patrolled.
        connection.drop();
      }
    }
  }
}
