package gomoku.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.terminal.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.auth.keyboard.UserInteraction;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.future.AuthFuture;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits, on a server in this process whose program does as its command says. */
class GameServerTest {
  private static final Duration LONG = Duration.ofSeconds(60);
  private static final Duration BRIEF = Duration.ofMillis(500);
  private static final ServerLimits USUAL = ServerLimits.forPlayers(10);

  /** More bytes than Linux will hold for a socket. */
  private static final int LOTS = 6 << 20;

  @TempDir private Path home;
  private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
  private final BlockingQueue<RemoteSession> sessions = new LinkedBlockingQueue<>();
  private final SshClient client = SshClient.setUpDefaultClient();
  private GameServer server;
  private Path authorizedKeys;

  @BeforeEach
  void startClient() {
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
    client.setKeyExchangeFactories(
        List.of(ClientBuilder.DH2KEX.apply(BuiltinDHFactories.curve25519)));
    client.start();
  }

  @AfterEach
  void stop() throws IOException {
    client.stop();
    if (server != null) {
      server.close();
    }
  }

  @Test
  void aFullServerSaysSoAndHasRoomAgainWhenSomeoneLeaves() throws Exception {
    serve(ServerLimits.forPlayers(1));
    ChannelExec first = open(logIn(), "listen");
    sessions.poll(60, SECONDS);
    assertThat(outcome(open(logIn(), "listen")))
        .isEqualTo("1 The server is full (limit: 1). Try again later.\n");
    first.getInvertedIn().close();
    assertThat(outcome(first)).isEqualTo("0 ");
    assertThat(outcome(open(logIn(), "hello"))).isEqualTo("0 ");
  }

  @Test
  void aConnectionPastTheLimitIsRefusedWhenItLogsIn() throws Exception {
    ServerLimits limits = ServerLimits.forPlayers(1);
    serve(limits);
    List<Socket> sockets = new ArrayList<>();
    try {
      while (sockets.size() < limits.connections()) {
        sockets.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
        assertThat(sockets.get(sockets.size() - 1).getInputStream().read()).isEqualTo('S');
      }
      assertThatThrownBy(this::logIn).hasMessageContaining("too many connections");
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  @Test
  void oneConnectionHasFourChannels() throws Exception {
    serve(USUAL);
    ClientSession session = logIn();
    for (int channel = 0; channel < ServerLimits.CHANNELS; channel++) {
      open(session, "listen");
    }
    assertThat(outcome(open(session, "listen"))).startsWith("1 One connection carries at most 4");
  }

  @Test
  void aConnectionThatStartsNothingIsClosed() throws Exception {
    serve(new ServerLimits(10, BRIEF, LONG, LONG));
    try (Socket silent = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      silent.setSoTimeout(60_000);
      assertThat(new String(silent.getInputStream().readAllBytes(), UTF_8))
          .contains("No game was started");
    }
  }

  @Test
  void anIdlePlayerIsToldWhy() throws Exception {
    serve(new ServerLimits(10, LONG, BRIEF, LONG));
    assertThat(outcome(open(logIn(), "listen"))).startsWith("1 No key was pressed for");
  }

  @Test
  void aFloodOfInputEndsTheSession() throws Exception {
    serve(USUAL);
    ChannelExec channel = open(logIn(), "listen");
    try {
      channel.getInvertedIn().write(new byte[8 * ServerLimits.INPUT_BURST]);
    } catch (IOException cutOff) {
      assertThat(channel.isOpen()).isFalse();
    }
    assertThat(outcome(channel)).startsWith("1 Too much input: the limit is 256 KiB");
  }

  @Test
  void aWindowIsBroughtWithinTheLimits() throws Exception {
    serve(USUAL);
    ChannelExec channel = logIn().createExecChannel("hello");
    channel.setUsePty(true);
    channel.setPtyColumns(20_000);
    channel.setPtyLines(20_000);
    channel.setEnv("COLUMNS", "abc");
    channel.open().verify(LONG);
    assertThat(sessions.poll(60, SECONDS).pty().orElseThrow().size())
        .isEqualTo(new Size(Size.MAX_COLUMNS, Size.MAX_ROWS));
  }

  @Test
  void aClientThatStopsReadingDelaysNobodyAndIsLetGo() throws Exception {
    serve(new ServerLimits(10, LONG, LONG, Duration.ofSeconds(2)));
    ChannelExec deaf = logIn().createExecChannel("chatter");
    deaf.open().verify(LONG);
    assertThat(outcome(open(logIn(), "hello"))).isEqualTo("0 ");
    awaitLog("The connection was lost.");
  }

  @Test
  void outputThatFillsTheSocketArrivesWholeOnceItIsRead() throws Exception {
    serve(USUAL);
    CoreModuleProperties.WINDOW_SIZE.set(client, 2L * LOTS);
    CoreModuleProperties.SOCKET_RCVBUF.set(client, 4096);
    ChannelExec channel = logIn().createExecChannel("lots");
    ByteArrayOutputStream late =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int start, int length) {
            if (size() == 0) {
              LockSupport.parkNanos(SECONDS.toNanos(2));
            }
            super.write(bytes, start, length);
          }
        };
    channel.setOut(late);
    channel.setErr(new ByteArrayOutputStream());
    channel.open().verify(LONG);
    assertThat(outcome(channel)).isEqualTo("0 ");
    assertThat(Arrays.mismatch(late.toByteArray(), lots())).isEqualTo(-1);
  }

  @Test
  void aFaultIsLoggedAndItsTextKeptFromThePlayer() throws Exception {
    serve(USUAL);
    assertThat(outcome(open(logIn(), "fail")))
        .startsWith("1 Something went wrong")
        .doesNotContain("/srv");
    awaitLog("/srv/secret");
  }

  @Test
  void aKeyThatIsNotSignedForIdentifiesNobody() throws Exception {
    serve(USUAL);
    client.setUserInteraction(UserInteraction.NONE);
    ClientSession session = connect("ann");
    session.addPublicKeyIdentity(new KeyPair(newKey().getPublic(), newKey().getPrivate()));
    session.addPasswordIdentity("so that this client tries keyboard-interactive");
    session.auth().verify(LONG);
    open(session, "hello");
    assertThat(sessions.poll(60, SECONDS).user().fingerprint()).isNull();
  }

  @Test
  void escapeCodesInANameOrACommandReachNeitherTheGameNorTheLog() throws Exception {
    serve(USUAL);
    ClientSession session = connect("a\033[2J\nb");
    session.addPublicKeyIdentity(newKey());
    session.auth().verify(LONG);
    outcome(open(session, "hello\033[0m\nforged"));
    assertThat(sessions.poll(60, SECONDS).user().name()).isEqualTo("a__2J_b");
    assertThat(log.poll(60, SECONDS))
        .matches("\\S+ joined \\S+ a__2J_b SHA256:\\S+ hello\\?\\[0m\\?forged");
  }

  @Test
  void aDamagedHostKeyIsNeverReplaced() throws IOException {
    Files.writeString(home.resolve("host_key"), "not a key");
    assertThatThrownBy(() -> serve(USUAL)).hasMessageContaining("Restore it, or delete it");
    assertThat(home.resolve("host_key")).hasContent("not a key");
  }

  @Test
  void aPortThatIsTakenNamesTheCure() throws IOException {
    serve(USUAL);
    assertThatThrownBy(() -> start(server.port(), USUAL))
        .hasMessageContaining("Port " + server.port() + " is already in use")
        .hasMessageContaining("--port");
  }

  @Test
  void aBadLineAmongTheAuthorizedKeysIsSkippedAndLogged() throws Exception {
    KeyPair ann = newKey();
    String line = PublicKeyEntry.toString(ann.getPublic()) + "\n";
    authorizedKeys = Files.writeString(home.resolve("keys"), "\uFEFF" + line + "Friends:\n");
    serve(USUAL);
    awaitLog("skipped Line 2 of");
    assertThat(admits(ann)).isTrue();

    KeyPair bo = newKey();
    String more = line.substring(0, 40) + "\n" + PublicKeyEntry.toString(bo.getPublic());
    Files.writeString(authorizedKeys, line + "\n" + more);
    assertThat(admits(ann)).isTrue();
    assertThat(admits(bo)).isTrue();
    assertThat(log).singleElement().asString().contains("skipped Line 3 of", "not a public key");

    Files.delete(authorizedKeys);
    assertThat(admits(ann)).isFalse();
    awaitLog("so nobody can enter");
  }

  @ParameterizedTest
  @CsvSource({
    "from=\"127.0.0.1\", true",
    "from=\"192.0.2.0/24\", false",
    "expiry-time=\"29990101\", true",
    "expiry-time=\"20000101\", false",
    "'restrict,no-pty,command=\"fail\"', true"
  })
  void onlyTheOptionsThatBarAKeyCount(String options, boolean admitted) throws Exception {
    KeyPair key = newKey();
    String line = options + " " + PublicKeyEntry.toString(key.getPublic());
    authorizedKeys = Files.writeString(home.resolve("keys"), line);
    serve(USUAL);
    assertThat(admits(key)).isEqualTo(admitted);
    if (admitted) {
      ChannelExec channel = logIn(key).createExecChannel("hello");
      channel.setUsePty(true);
      channel.open().verify(LONG);
      RemoteSession session = sessions.poll(60, SECONDS);
      assertThat(session.command()).isEqualTo("hello");
      assertThat(session.pty()).isPresent();
    } else {
      awaitLog("is barred by the options on its line");
    }
  }

  private boolean admits(KeyPair key) throws IOException {
    try (ClientSession session = connect("ann")) {
      session.addPublicKeyIdentity(key);
      AuthFuture attempt = session.auth();
      assertThat(attempt.await(LONG)).isTrue();
      return attempt.isSuccess();
    }
  }

  private void serve(ServerLimits limits) throws IOException {
    server = start(0, limits);
  }

  private GameServer start(int port, ServerLimits limits) throws IOException {
    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    return GameServer.start(
        new GameServer.Options(address, home.resolve("host_key"), authorizedKeys, limits),
        new ServerLog(InstantSource.system(), log::add),
        session -> CompletableFuture.completedFuture(obey(session)));
  }

  private int obey(RemoteSession session) throws IOException {
    sessions.add(session);
    if (session.command().equals("fail")) {
      throw new IllegalStateException("/srv/secret");
    }
    while (session.command().equals("chatter")) {
      session.out().write(new byte[4096]);
    }
    if (session.command().equals("lots")) {
      session.out().write(lots());
    }
    if (session.command().equals("listen")) {
      try (RemoteInput input = RemoteInput.of(session)) {
        input.readAllBytes();
      }
    }
    return 0;
  }

  private static byte[] lots() {
    byte[] bytes = new byte[LOTS];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  private ClientSession connect(String name) throws IOException {
    return client
        .connect(name, new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()))
        .verify(LONG)
        .getSession();
  }

  private ClientSession logIn() throws Exception {
    return logIn(newKey());
  }

  private ClientSession logIn(KeyPair key) throws IOException {
    ClientSession session = connect("ann");
    session.addPublicKeyIdentity(key);
    session.auth().verify(LONG);
    return session;
  }

  private static KeyPair newKey() throws Exception {
    return KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256);
  }

  private static ChannelExec open(ClientSession session, String command) throws IOException {
    ChannelExec channel = session.createExecChannel(command);
    channel.setErr(new ByteArrayOutputStream());
    channel.open().verify(LONG);
    return channel;
  }

  /** Returns the exit status and standard error. */
  private static String outcome(ChannelExec channel) {
    channel.waitFor(Set.of(ClientChannelEvent.CLOSED), LONG);
    return channel.getExitStatus() + " " + channel.getErr();
  }

  private void awaitLog(String text) throws InterruptedException {
    String line;
    do {
      line = log.poll(60, SECONDS);
      assertThat(line).as("a line with " + text).isNotNull();
    } while (!line.contains(text));
  }
}
