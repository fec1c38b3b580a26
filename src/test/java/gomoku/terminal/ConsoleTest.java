package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
  private final AtomicLong clock = new AtomicLong();
  private final Emulator terminal = new Emulator(20, 3);
  private final Console console =
      new Console(terminal, new Size(20, 3), new Capabilities(Colours.FULL, true), clock::get);
  private final Banner banner = new Banner();

  private static final class Banner implements Console.Program {
    final List<Input> heard = new ArrayList<>();
    String text = "hello";
    int row;

    @Override
    public void draw(Display display) {
      display.captureMouse(true);
      display.put(0, row, display.columns(), text, Style.PLAIN.in(33).bold());
    }

    @Override
    public void handle(Input input, Display display) {
      if (input.equals(new Input.Typed('!'))) {
        throw new IllegalStateException("a fault in a screen");
      }
      heard.add(input);
    }
  }

  @Test
  void escapeCodesInTextNeverReachTheTerminal() {
    banner.text = "a\033[2J\007\u009b\u202eb五";
    console.step(banner);
    assertThat(terminal.lines()).containsExactly("a?[2J???b五", "", "");
  }

  @Test
  void neverWritesTheBottomRightCell() {
    banner.text = "x".repeat(30);
    banner.row = 2;
    console.step(banner);
    assertThat(terminal.lines()).containsExactly("", "", "x".repeat(19));
  }

  @Test
  void aFullRedrawSendsNoBlankCell() {
    console.step(banner);
    assertThat(terminal.output()).contains("hello").doesNotContain(" ");
  }

  @Test
  void aFrameThatChangesNothingSendsNothing() {
    console.step(banner);
    int sent = terminal.bytes();
    console.post(() -> {});
    console.step(banner);
    assertThat(terminal.bytes()).isEqualTo(sent);
  }

  @Test
  void timersRunWhenDueAndInOrder() {
    List<String> ran = new ArrayList<>();
    console.after(20, () -> ran.add("late"));
    console.after(10, () -> ran.add("soon"));
    console.post(() -> ran.add("now"));
    console.step(banner);
    assertThat(ran).containsExactly("now");
    clock.set(20);
    console.step(banner);
    assertThat(ran).containsExactly("now", "soon", "late");
  }

  @Test
  void aCancelledTimerNeverRuns() {
    console.after(10, () -> banner.text = "late").cancel();
    clock.set(10);
    console.step(banner);
    assertThat(terminal.lines()).startsWith("hello");
  }

  @Test
  void endingRestoresTheTerminalAndThenPrintsTheMessage() {
    console.step(banner);
    assertThat(terminal.has(1049) && terminal.has(1000) && terminal.has(1006)).isTrue();
    console.end("Goodbye.");
    console.run(banner);
    assertThat(terminal.isRestored()).isTrue();
    assertThat(terminal.output()).endsWith("\033[?1049lGoodbye.\r\n");
  }

  @Test
  void aFaultInAProgramStillRestoresTheTerminal() {
    console.step(banner);
    console.receive("!".getBytes(UTF_8));
    assertThatThrownBy(() -> console.run(banner)).hasMessage("a fault in a screen");
    assertThat(terminal.isRestored()).isTrue();
  }

  @Test
  void keysTypedBeforeTheLineDroppedAreActedOn() {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int next) throws IOException {
            throw new IOException("dropped");
          }
        };
    Console dropped = new Console(broken, new Size(20, 3), new Capabilities(Colours.NONE, true));
    for (int key = 0; key < 200; key++) {
      dropped.receive("a".getBytes(UTF_8));
    }
    dropped.run(banner);
    assertThat(banner.heard).hasSize(200);
  }

  @Test
  void absurdSizesAreBroughtIntoRange() {
    assertThat(new Size(0, -1)).isEqualTo(new Size(80, 24));
    assertThat(new Size(20_000, 20_000)).isEqualTo(new Size(500, 200));
  }

  @ParameterizedTest
  @CsvSource({
    "xterm-256color, , FULL",
    "xterm-256color, '', FULL",
    "xterm-256color, 1, NONE",
    "screen, , BASIC",
    "vt100, , NONE",
    "vte-256color, , FULL",
    "vte, , FULL",
    "linux-m, , NONE",
    "vt220-color, , BASIC",
    ", , NONE"
  })
  void coloursFollowTheEnvironment(String term, String noColor, Colours colours) {
    assertThat(Colours.of(term, noColor)).isEqualTo(colours);
  }
}
