package gomoku.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.terminal.Keys;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineEditorTest {
  private final ByteArrayOutputStream echo = new ByteArrayOutputStream();
  private final LineEditor editor = new LineEditor(echo);

  /** Sends one byte at a time, as a slow line might. */
  private String type(String keys) throws IOException {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (byte next : keys.getBytes(UTF_8)) {
      lines.write(editor.edit(new byte[] {next}));
    }
    return lines.toString(UTF_8);
  }

  @Test
  void aNameInAnyScriptArrivesAsTyped() throws IOException {
    assertThat(type("save été五😀\r")).isEqualTo("save été五😀\n");
    assertThat(echo.toString(UTF_8)).isEqualTo("save été五😀\r\n");
  }

  @Test
  void backspaceTakesAWholeCharacterAndItsColumns() throws IOException {
    assertThat(type("a五e\u0301\177\177\r")).isEqualTo("a\n");
    assertThat(echo.toString(UTF_8)).endsWith("\u0301" + "\b \b".repeat(3) + "\r\n");
  }

  @Test
  void theKeypadTypesAndArrowsDoNot() throws IOException {
    assertThat(type("h" + Keys.UP + "\033Ox\033OM")).isEqualTo("h8\n");
  }

  @Test
  void ctrlDEndsOnlyAnEmptyLine() throws IOException {
    assertThat(type("a\4\r\4b\r")).isEqualTo("a\n");
    assertThat(editor.hasEnded()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"五", "\u0301"})
  void theEchoOfALongLineGrowsWithItsLength(String character) throws IOException {
    assertThat(type(character.repeat(60_000) + "\025ok\r")).isEqualTo("ok\n");
    assertThat(echo.size()).isLessThan(60_000 * 10);
  }

  @Test
  void anyBytesGiveWholeLinesAndAnEchoWithNoControlCode() {
    Fuzz.bytes(
        3000,
        List.of(
            "save été五😀\177\b\r\n", "h8\033OM\033[A\t\025\4", Keys.paste("a\r\nb\u009b") + "\3"),
        keys -> {
          ByteArrayOutputStream shown = new ByteArrayOutputStream();
          String lines = new String(new LineEditor(shown).edit(keys), UTF_8);
          assertThat(lines).matches("([\\P{Cc}\n]*\n)?");
          assertThat(shown.toString(UTF_8)).matches("[\\P{Cc}\b\r\n]*");
        });
  }
}
