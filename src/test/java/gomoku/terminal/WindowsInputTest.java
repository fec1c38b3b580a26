package gomoku.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.CharArrayReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsInputTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 95, 96, 223, 224, 500})
  void aClickLandsOnItsColumn(int column) throws IOException {
    String place = "" + (char) (' ' + column) + (char) (' ' + 100);
    assertThat(decode("\033[M " + place + "\033[M#" + place + "M"))
        .containsExactly(new Input.Click(column - 1, 99), new Input.Typed('M'));
  }

  @Test
  void keysAndLettersOfAnyScriptArriveWhole() throws IOException {
    assertThat(decode("é五😀\033[A"))
        .containsExactly(
            new Input.Typed('é'), new Input.Typed('五'), new Input.Typed(0x1F600), Input.Key.UP);
  }

  private static List<Input> decode(String characters) throws IOException {
    List<Input> heard = new ArrayList<>();
    InputDecoder decoder = new InputDecoder(heard::add);
    WindowsInput.copy(
        new CharArrayReader(characters.toCharArray()),
        bytes -> {
          for (byte next : bytes) {
            decoder.accept(next);
          }
        });
    return heard;
  }
}
