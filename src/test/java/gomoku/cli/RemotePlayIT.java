package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.cli.TestServer.Run;
import gomoku.terminal.Keys;
import gomoku.terminal.Pty;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a remote player can and cannot do, with the real OpenSSH client on one server. */
class RemotePlayIT {
  @TempDir private static Path folder;
  private static TestServer server;
  private static Path hostFile;

  @BeforeAll
  static void start() throws Exception {
    server = new TestServer(folder).start("");
    hostFile = Files.writeString(folder.resolve("private.sgf"), "(;GM[4]SZ[15]PB[SECRET];B[aa])");
  }

  @AfterAll
  static void stop() throws Exception {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void flagsStartTheSameGameAsLocallyWithMouseAndResize() throws Exception {
    Pty player =
        server.terminal("ann", "-- --size 19 --ai-depth 4").await("19x19").await("Your move");
    player.clickPoint("j10").await("Computer played");
    player.resize(40, 12).await("Enlarge the window").resize(80, 24).await("Your move");
    assertThat(player.type("qy").exit()).isZero();
    assertThat(player.terminal().isRestored()).isTrue();
    Pty again = server.terminal("ann", "-- --continue").await("1 x J10");
    again.type("m").type("t").await("Daily puzzle").type(Keys.CTRL_C);
  }

  @Test
  void lineModeOnATerminalEchoesAndEdits() throws Exception {
    Pty player = server.terminal("guest", "-- --plain --level 1").await("nothing is kept");
    player.type("h9" + Keys.BACKSPACE + "8" + Keys.ENTER).await("Chick played");
    assertThat(player.terminal().output()).contains("You played H8");
    assertThat(player.type(Keys.CTRL_C).exit()).isZero();
  }

  @Test
  void lineModeOnATerminalTakesANameInAnyScript() throws Exception {
    Pty player = server.terminal("zoe", "-- --plain --two-players").await("to move");
    player.type("h8\rsave été\r").await("Saved as été");
  }

  @Test
  void twoScriptsCanPlayEachOther() throws Exception {
    String script = "play 9 untimed\nwait\nwait\ne5\nresign\n";
    FutureTask<Run> first = new FutureTask<>(() -> server.run("fay", "-- --lobby", script));
    new Thread(first).start();
    String both = server.run("gus", "-- --lobby", script).out() + first.get().out();
    assertThat(both).contains("9x9 freestyle untimed", "You played E5", "you resigned");
  }

  @Test
  void aScriptThatOutrunsThePaceForKeysIsStillObeyedToItsEnd() throws Exception {
    Run run = server.run("hal", "-- --two-players", "c3\n" + "moves\n".repeat(600) + "d4\n");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("D4");
    assertThat(run.out().lines().filter(line -> line.contains("C3"))).hasSizeGreaterThan(600);
  }

  @Test
  void oneKeyCannotReachAnothersGamesUnderTheSameName() throws Exception {
    server.run("cat", "-- --two-players", "c3\nsave mine\n");
    assertThat(server.run("cat", "export", "").out()).contains("B[cm]");
    String asCat = "-T -l cat";
    assertThat(server.shell(server.ssh("dan", asCat, "export"), "").out()).isEmpty();
    assertThat(server.shell(server.ssh("dan", asCat, "-- --continue"), "").status()).isEqualTo(1);
    assertThat(server.shell(server.ssh("dan", asCat, ""), "load mine\n").out())
        .doesNotContain("(x)");
    assertThat(server.run("guest", "export", "").err()).contains("Nothing is kept for a guest");
  }

  @Test
  void noPromptTakesOrShowsAPathOnTheHost() throws Exception {
    Path target = folder.resolve("written.sgf");
    String typed =
        "h8\nload " + hostFile + "\nload ../../../../private\nsave " + target + "\nsave ../../x\n";
    String said = server.run("eve", "-- --two-players", typed).out();
    assertThat(said.lines().filter(line -> line.contains("not a path"))).hasSize(4);
    assertThat(said).doesNotContain("SECRET", folder.toString());
    assertThat(target).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "show FILE",
        "--load FILE",
        "@FILE",
        "export FILE",
        "--threads 2",
        "--engine sh",
        "serve",
        "sh"
      })
  void onlyGameFlagsAndExportAreTaken(String command) throws Exception {
    Run run =
        server.run("eve", "-- " + Pty.quote(command.replace("FILE", hostFile.toString())), "");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(2).doesNotContain("SECRET");
  }

  @Test
  void thereIsNoSftpAndNoForwarding() throws Exception {
    assertThat(server.shell(server.ssh("eve", "-s", "sftp"), "").err())
        .contains("subsystem request failed");
    try (ServerSocket ours = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String target = "127.0.0.1:" + ours.getLocalPort();
      assertThat(server.shell(server.ssh("eve", "-W " + target, ""), "").err())
          .contains("forwarding failed");
      String reverse = "-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:" + target;
      assertThat(server.shell(server.ssh("eve", reverse, ""), "").err())
          .contains("forwarding failed");
    }
  }

  @Test
  void escapeCodesInANameStayText() throws Exception {
    // OpenSSH will not send ESC in a name (GameServerTest does); these are CSI and a bidi override.
    String name = "-T -l \"$(printf 'a\\302\\2332Jb\\342\\200\\256')\"";
    String said = server.shell(server.ssh("ivy", name, "-- --two-players"), "lobby\nlist\n").out();
    assertThat(said).contains("as a_2Jb_.").matches("[ -~\\n]*");
    assertThat(server.log()).contains(" a_2Jb_ SHA256:").matches("[ -~\\n]*");
  }

  @Test
  void aSecondServerOnTheSamePortAndFolderIsToldTheCure() throws Exception {
    Run second = server.shell(server.serve(""), "");
    assertThat(second.status()).isEqualTo(1);
    assertThat(second.err()).contains("already in use", "--port").hasLineCount(2);
  }
}
