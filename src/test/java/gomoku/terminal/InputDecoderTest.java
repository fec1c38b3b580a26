package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.terminal.Input.Click;
import gomoku.terminal.Input.Paste;
import gomoku.terminal.Input.Typed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
  private final List<Input> heard = new ArrayList<>();
  private final InputDecoder decoder = new InputDecoder(heard::add);

  private List<Input> send(String text) {
    for (byte next : text.getBytes(UTF_8)) {
      decoder.accept(next);
    }
    return heard;
  }

  @ParameterizedTest
  @CsvSource({
    "[A, UP",
    "OA, UP",
    "[B, DOWN",
    "OB, DOWN",
    "[C, RIGHT",
    "OD, LEFT",
    "[1;5C, RIGHT",
    "[H, HOME",
    "OM, ENTER",
    "O2M, ENTER",
    "[1~, HOME",
    "OF, END",
    "[4~, END",
    "[3~, DELETE",
    "[5~, PAGE_UP",
    "[6~, PAGE_DOWN",
    "[<64;1;1M, WHEEL_UP",
    "[<65;1;1M, WHEEL_DOWN"
  })
  void readsTheSequencesOfEachFamilyOfTerminals(String sequence, Input.Key key) {
    assertThat(send(Keys.ESC + sequence)).containsExactly(key);
  }

  @Test
  void eachKindOfLineEndIsOneEnterAndSwallowsNothing() {
    Input enter = Input.Key.ENTER;
    assertThat(send("\ra\nb\r\nc\r\0"))
        .containsExactly(
            enter, new Typed('a'), enter, new Typed('b'), enter, new Typed('c'), enter);
  }

  @Test
  void onlyAPressOfTheLeftButtonIsAClick() {
    assertThat(send("\033[<0;300;7M\033[<0;300;7m\033[<2;1;1M\033[M *%\033[M#*%"))
        .containsExactly(new Click(299, 6), new Click(9, 4));
  }

  @Test
  void unknownSequencesLeaveNoLetters() {
    assertThat(send("\033[15~\033OP\033[[A\033[?62;4c\033[Iq")).containsExactly(new Typed('q'));
  }

  @Test
  void anArrowSplitByLagIsStillAnArrowAndNotLetters() {
    send(Keys.ESC);
    decoder.decide();
    assertThat(send("[A")).containsExactly(Input.Key.ESCAPE, Input.Key.UP);
  }

  @Test
  void aKeyStraightAfterEscIsKept() {
    assertThat(send("\033m")).containsExactly(Input.Key.ESCAPE, new Typed('m'));
  }

  @Test
  void readsAnyScript() {
    assertThat(send("é五😀")).containsExactly(new Typed('é'), new Typed('五'), new Typed(0x1f600));
  }

  @Test
  void aPasteIsOnePieceOfTextAndPressesNoKey() {
    assertThat(send(Keys.paste("q\ny [2] 五") + "u"))
        .containsExactly(new Paste("q\ny [2] 五"), new Typed('u'));
  }

  @Test
  void anEndlessPasteIsCutOneBytePastTheLimit() {
    assertThat(send(Keys.paste("a".repeat(200_000))))
        .containsExactly(new Paste("a".repeat(Console.MAX_PASTE + 1)));
  }

  @Test
  void theKeypadTypesAndSwallowsNothing() {
    assertThat(send("\033Oq\033Op\033OMa\3"))
        .containsExactly(
            new Typed('1'), new Typed('0'), Input.Key.ENTER, new Typed('a'), Input.Key.CTRL_C);
  }

  @Test
  void aShiftedKeyOfRxvtOrACutOffSequenceSwallowsNothing() {
    assertThat(send("\033[3$a\033[1é\033[M\r"))
        .containsExactly(new Typed('a'), new Typed('é'), Input.Key.ENTER);
  }

  @Test
  void aLongRunOfWideCharactersAndMarksArrivesWhole() {
    assertThat(send("五".repeat(5000) + "\u0301".repeat(60_000))).hasSize(65_000);
  }

  @Test
  void oneCtrlCGetsThroughAfterAnyNoise() {
    List<String> samples =
        List.of(
            "h8\r\n\033[A\033OB\033[1;5C\033[3~\033[[A\033OM\033Oq\033[7$\033\033q\177",
            "\033[<0;30;7M\033[<64;1;1m\033[M *%é五😀",
            Keys.paste("(;GM[4]\r\n;B[hh])五") + "\033[200~");
    Fuzz.bytes(
        5000,
        samples,
        noise -> {
          List<Input> inputs = new ArrayList<>();
          InputDecoder fresh = new InputDecoder(inputs::add);
          for (int index = 0; index < noise.length; index++) {
            fresh.accept(noise[index]);
            if ((index + noise.length) % 7 == 0) {
              fresh.decide();
            }
          }
          assertThat(inputs).hasSizeLessThanOrEqualTo(noise.length);
          inputs.clear();
          fresh.accept((byte) 3);
          assertThat(inputs).endsWith(Input.Key.CTRL_C);
        });
  }
}
