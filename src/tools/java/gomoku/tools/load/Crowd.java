package gomoku.tools.load;

import gomoku.ssh.DirectSockets;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;

/** The bots, each with its own key and its own connection to a port on loopback. */
final class Crowd implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int ARRIVING_AT_ONCE = 16;

  private final SshClient client = SshClient.setUpDefaultClient();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Map<String, Bot> bots = new ConcurrentHashMap<>();
  private final Map<String, ClientSession> sessions = new ConcurrentHashMap<>();
  private final InetSocketAddress server;
  private final Tally tally;
  private final int arrivalsASecond;

  Crowd(int port, Tally tally, int arrivalsASecond) {
    this.arrivalsASecond = arrivalsASecond;
    this.server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    this.tally = tally;
    // The user's own ~/.ssh has no say in where the bots go or who they are.
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
    // The bots share the server's cores, so they take the key exchange that costs them least.
    client.setKeyExchangeFactories(
        List.of(ClientBuilder.DH2KEX.apply(BuiltinDHFactories.curve25519)));
    CoreModuleProperties.TCP_NODELAY.set(client, true);
    CoreModuleProperties.NIO2_READ_BUFFER_SIZE.set(client, 8 * 1024);
    DirectSockets.useIn(client);
    client.start();
  }

  /** Returns the bots by name. */
  Map<String, Bot> bots() {
    return bots;
  }

  /**
   * Adds the bots that are not there yet, and returns whether they all got in soon enough. They
   * come at a steady rate, and each begins as it gets in.
   */
  boolean growTo(Roster roster, int seconds) throws InterruptedException {
    int total = roster.connections();
    SwissBot.Event event = new SwissBot.Event(roster.swiss());
    List<Callable<Bot>> arrivals = new ArrayList<>();
    long due = System.nanoTime();
    for (int seat = bots.size(); seat < total; seat++) {
      String name = name(seat);
      Bot bot = roster.bot(seat, new Bot.Context(tally, timer, seat), event);
      long arrival = due;
      arrivals.add(() -> connect(name, bot, arrival));
      due += TimeUnit.SECONDS.toNanos(1) / arrivalsASecond;
    }
    ExecutorService connecting = Executors.newFixedThreadPool(ARRIVING_AT_ONCE);
    try {
      connecting.invokeAll(arrivals, seconds, TimeUnit.SECONDS);
    } finally {
      connecting.shutdownNow();
    }
    return bots.size() == total;
  }

  /** Sends away those who came after a roster's last. */
  void shrinkTo(Roster roster) {
    for (int seat = bots.size() - 1; seat >= roster.connections(); seat--) {
      Objects.requireNonNull(bots.remove(name(seat))).stop();
      Objects.requireNonNull(sessions.remove(name(seat))).close(true);
    }
  }

  /** Stops the bots, and returns how many keys the server then leaves unanswered. */
  long stop() throws InterruptedException {
    bots.values().forEach(Bot::stop);
    long deadline = System.nanoTime() + Duration.ofSeconds(10).toNanos();
    while (unanswered() > 0 && System.nanoTime() < deadline) {
      Thread.sleep(100);
    }
    return unanswered();
  }

  @Override
  public void close() {
    timer.shutdownNow();
    client.stop();
  }

  private static String name(int seat) {
    return "bot" + seat;
  }

  private long unanswered() {
    return bots.values().stream().filter(Bot::isWaitingForAKey).count();
  }

  private Bot connect(String name, Bot bot, long when)
      throws IOException, GeneralSecurityException, InterruptedException {
    TimeUnit.NANOSECONDS.sleep(when - System.nanoTime());
    ClientSession session = client.connect(name, server).verify(PATIENCE).getSession();
    session.addPublicKeyIdentity(KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256));
    session.auth().verify(PATIENCE);
    ChannelExec channel = session.createExecChannel(bot.flags());
    channel.setUsePty(true);
    channel.setPtyType("xterm-256color");
    channel.setPtyColumns(ScreenCopy.COLUMNS);
    channel.setPtyLines(ScreenCopy.ROWS);
    channel.setOut(bot);
    channel.setErr(OutputStream.nullOutputStream());
    channel.open().verify(PATIENCE);
    bot.start(channel.getInvertedIn());
    sessions.put(name, session);
    bots.put(name, bot);
    return bot;
  }
}
