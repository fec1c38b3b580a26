package gomoku.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The parts of the server that need no connection. The addresses here are only counted. */
class ServerLimitsTest {

  @Test
  void anAddressHasItsOwnLimitAndAnIpv6NetworkIsOneAddress() throws IOException {
    ConnectionCount counted = new ConnectionCount(1000);
    for (int count = 1; count <= ServerLimits.PER_ADDRESS; count++) {
      assertThat(counted.enter(InetAddress.getByName("2001:db8::" + count))).isEmpty();
    }
    InetAddress next = InetAddress.getByName("2001:db8::ffff");
    assertThat(counted.enter(next).orElseThrow()).contains("already has 40 connections");
    assertThat(counted.enter(InetAddress.getByName("2001:db8:1::1"))).isEmpty();
    counted.leave(next);
    assertThat(counted.enter(next)).isEmpty();
  }

  @Test
  void loopbackIsHeldOnlyByTheTotal() {
    ConnectionCount counted = new ConnectionCount(500);
    for (int count = 0; count < 500; count++) {
      assertThat(counted.enter(InetAddress.getLoopbackAddress())).isEmpty();
    }
    assertThat(counted.enter(InetAddress.getLoopbackAddress())).isPresent();
  }

  @Property(tries = 200)
  void anyUserNameBecomesAShortPlainName(@ForAll String userName) {
    assertThat(RemoteUser.of(userName, null).name()).matches("[\\p{L}\\p{Nd}._-]{1,12}");
  }

  @Test
  void aNameKeepsItsScriptAndLosesItsCodes() {
    assertThat(RemoteUser.of("Zoë五", null).name()).isEqualTo("Zoë五");
    assertThat(RemoteUser.of("a\033[2J\u009b\n#b", null).name()).isEqualTo("a__2J___b");
  }

  @Test
  void anEventIsOneLineWhateverItHolds() {
    List<String> lines = new ArrayList<>();
    new ServerLog(InstantSource.fixed(Instant.EPOCH), lines::add)
        .write("joined", "a\r\nb\033[0m\u2028");
    assertThat(lines).containsExactly("1970-01-01T00:00:00Z joined a??b?[0m?");
  }

  @Test
  void aRawTerminalGetsEchoAndRubbingOut() throws IOException {
    ByteArrayOutputStream echo = new ByteArrayOutputStream();
    LineEditor editor = new LineEditor(echo);
    assertThat(editor.edit("h9\1778\033[1;5D\033OA".getBytes(UTF_8))).isEmpty();
    assertThat(editor.edit("\r\nxy\025undo\r\003quit\r".getBytes(UTF_8)))
        .asString()
        .isEqualTo("h8\nundo\n");
    assertThat(echo.toString(UTF_8)).isEqualTo("h9\b \b8\r\nxy\b \b\b \bundo\r\n");
    assertThat(editor.hasEnded()).isTrue();
  }
}
