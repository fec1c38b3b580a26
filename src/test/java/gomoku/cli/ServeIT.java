package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.cli.TestServer.Run;
import gomoku.record.RecordReader;
import gomoku.terminal.Pty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server's whole life, seen through the real OpenSSH client. */
class ServeIT {
  @TempDir private Path folder;
  private TestServer server;

  @BeforeEach
  void prepare() throws Exception {
    server = new TestServer(folder);
  }

  @AfterEach
  void stop() throws Exception {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void twoKeysPlayWithASpectatorThroughADropACrashAndAShutdown() throws Exception {
    server.start("");
    String hostKey = server.fingerprint();
    server.run("cat", "-- --size 9 --level 1", "e5\n");
    Pty ann = server.terminal("ann", "").click("I am new").click("Lobby").click("Challenge anyone");
    Pty bob = server.terminal("bob", "-- --lobby").click("Challenge 1: ann");
    ann.await("Moves").await("to start", () -> shows(ann, "Your move") || shows(bob, "Your move"));
    String xKey = shows(ann, "Your move") ? "ann" : "bob";
    String oKey = xKey.equals("ann") ? "bob" : "ann";
    Pty x = xKey.equals("ann") ? ann : bob;
    Pty o = xKey.equals("ann") ? bob : ann;
    Pty spectator =
        server.terminal("guest", "").await("nothing is kept").type("l").click("Game 1: ");
    x.await("1 watching").clickPoint("h8");
    o.await("played H8. Your move").clickPoint("a1");
    spectator.await("played A1");

    o.signal("ssh", "KILL");
    x.await("has dropped").clickPoint("i8");
    server.terminal(oKey, "").await("played I8. Your move").clickPoint("a2").await("You played A2");

    server.kill();
    assertThat(server.start("").fingerprint()).isEqualTo(hostKey);
    x = server.terminal(xKey, "-- --continue").await("with the clocks stopped");
    o = server.terminal(oKey, "");
    x.await("played A2. Your move").clickPoint("j8");
    o.await("played J8. Your move").clickPoint("a3");
    x.await("played A3. Your move").clickPoint("k8");
    o.await("played K8. Your move").clickPoint("a4");
    x.await("played A4. Your move").clickPoint("l8").await("You win: H8 to L8");
    assertThat(exported("ann"))
        .isEqualTo("15x15 freestyle h8 a1 i8 a2 j8 a3 k8 a4 l8")
        .isEqualTo(exported("bob"));
    assertThat(server.run("cat", "-- --continue", "").out()).contains("9x9", " x ", "(o)");

    server.terminate();
    for (Pty player : List.of(x, o)) {
      player.await("The server is stopping.").exit();
      assertThat(player.terminal().isRestored()).isTrue();
    }
    assertThat(Files.getPosixFilePermissions(server.home().resolve("server/host_key")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(server.log().lines())
        .allMatch(line -> line.matches("\\S+Z (listening|joined|left|game|result|stopped) .*"));
  }

  @Test
  void authorizedKeysLetInThoseKeysAloneAndNoGuests() throws Exception {
    Path list = Files.writeString(folder.resolve("friends"), "# friends\n\nnot a key\n");
    String flags = "--authorized-keys " + Pty.quote(list);
    Run damaged = server.shell(server.serve(flags), "");
    assertThat(damaged.status()).isEqualTo(1);
    assertThat(damaged.err()).contains("Line 3 of", "not a public key").hasLineCount(1);

    Files.writeString(
        list, "# friends\r\n\r\n" + Files.readString(Path.of(server.key("ann") + ".pub")));
    server.start(flags);
    assertThat(server.run("ann", "export", "").status()).isZero();
    assertThat(server.run("bob", "export", "").err()).contains("Permission denied");
    assertThat(server.run("guest", "export", "").err()).contains("Permission denied");
    Files.writeString(list, Files.readString(Path.of(server.key("bob") + ".pub")));
    assertThat(server.run("bob", "export", "").status()).isZero();
    assertThat(server.run("ann", "export", "").err()).contains("Permission denied");
  }

  private String exported(String key) throws Exception {
    return new RecordReader().read(server.run(key, "export", "").out()).game().toString();
  }

  private static boolean shows(Pty terminal, String text) {
    return terminal.terminal().text().contains(text);
  }
}
