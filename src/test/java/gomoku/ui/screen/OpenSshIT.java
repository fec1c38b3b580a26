package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.terminal.Keys;
import gomoku.terminal.Pty;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ordinary {@code ssh -t host gomoku}, through a throwaway OpenSSH server on loopback. */
class OpenSshIT {
  private static final Path SSHD = Path.of("/usr/sbin/sshd");

  @TempDir Path folder;
  private Process server;
  private int port;

  @BeforeEach
  void startServer() throws Exception {
    assumeTrue(Files.isExecutable(SSHD), "Skipped: this test needs the OpenSSH server");
    assumeTrue(
        !System.getProperty("user.name").equals("root") || Files.isDirectory(Path.of("/run/sshd")),
        "Skipped: as root, the OpenSSH server needs the folder /run/sshd");
    for (String key : new String[] {"host", "user"}) {
      String file = folder.resolve(key).toString();
      new ProcessBuilder("ssh-keygen", "-qt", "ed25519", "-N", "", "-f", file).start().waitFor();
    }
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    String settings =
        """
        ListenAddress 127.0.0.1:%d
        HostKey "%s/host"
        AuthorizedKeysFile "%2$s/user.pub"
        AuthenticationMethods publickey
        DisableForwarding yes
        PidFile none
        StrictModes no
        """;
    Path config = Files.writeString(folder.resolve("config"), settings.formatted(port, folder));
    Files.writeString(
        folder.resolve("known"),
        "[127.0.0.1]:" + port + " " + Files.readString(folder.resolve("host.pub")));
    server = new ProcessBuilder(SSHD.toString(), "-De", "-f", config.toString()).start();
    BufferedReader log = server.errorReader();
    assertThat(log.readLine()).contains("listening");
  }

  @AfterEach
  void stopServer() {
    if (server != null) {
      server.descendants().forEach(ProcessHandle::destroyForcibly);
      server.destroyForcibly().onExit().join();
    }
  }

  @Test
  void theSizeComesFromTheTerminalAndADroppedConnectionLosesNoMove() throws IOException {
    try (Pty pty = ssh(60, 20, "--two-players")) {
      pty.await("? help");
      assertThat(pty.terminal().lines().get(19)).contains("? help");
      pty.resize(80, 24).await("? help", () -> pty.terminal().lines().get(23).contains("? help"));
      int before = pty.terminal().bytes();
      for (String point : "I8 J8 K8 L8 M8".split(" ")) {
        pty.type(Keys.RIGHT).await("cursor " + point);
      }
      for (String point : "M7 M6 M5 M4 M3".split(" ")) {
        pty.type(Keys.DOWN).await("cursor " + point);
      }
      int cost = (pty.terminal().bytes() - before) / 10;
      System.out.println("A cursor move over SSH cost " + cost + " bytes");
      assertThat(cost).isBetween(1, 100);

      ProcessHandle game =
          server
              .descendants()
              .filter(each -> each.info().command().orElse("").endsWith("/java"))
              .findFirst()
              .orElseThrow();
      pty.type(" ").clickPoint("a1").await("2 o A1").signal("ssh", "KILL").exit();
      assertThat(game.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }
    try (Pty pty = ssh(80, 24, "--continue")) {
      pty.await("2 o A1").await("Player 1 (x) to move.").type("qy");
      assertThat(pty.exit()).isZero();
      assertThat(pty.terminal().isRestored()).isTrue();
    }
  }

  private Pty ssh(int columns, int rows, String flags) throws IOException {
    String remote = "GOMOKU_HOME=" + Pty.quote(folder.resolve("home")) + " " + Pty.gomoku(flags);
    String command =
        "exec ssh -t -F none -p %d -i %s -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes -o UserKnownHostsFile=%s 127.0.0.1 %s"
            .formatted(
                port,
                Pty.quote(folder.resolve("user")),
                Pty.quote(folder.resolve("known")),
                Pty.quote(remote));
    return new Pty(columns, rows, Map.of(), command);
  }
}
