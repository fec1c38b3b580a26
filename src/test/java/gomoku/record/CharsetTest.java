package gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import gomoku.rules.Stone;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharsetTest {
  private static final Charset GBK = Charset.forName("GBK");

  @TempDir Path folder;

  private static Reading read(RecordReader reader, byte[] bytes) throws RecordException {
    return reader.read(new ByteArrayInputStream(bytes), "f.rec");
  }

  private static String nameOfX(RecordReader reader, byte[] bytes) throws RecordException {
    return read(reader, bytes).record().player(Stone.X).orElseThrow();
  }

  private static void assertNeedsCharset(byte[] bytes, String... words) {
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> read(new RecordReader(), bytes))
        .matches(RecordException::needsCharset)
        .withMessageContainingAll(words);
  }

  /** Takes a charset and a text, in turn. */
  private static byte[] joined(String... parts) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (int index = 0; index < parts.length; index += 2) {
      file.writeBytes(parts[index + 1].getBytes(Charset.forName(parts[index])));
    }
    return file.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;PB[李四];B[hh])",
        "(;CA[UTF-8]PB[李四];B[hh])",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n李四\nBo\n-1",
        "李四\nBo\n9,9,0\n0",
        "{[C5][李四][Bo][][][];B(H,8)}",
        "[Black \"李四\"]\n[GameType \"61,15\"]\n1. h8",
        "Cup=[李四,Bo,+,88,,,]",
        "x: 李四\n5 .....\n4 .....\n3 ..x..\n2 .....\n1 .....",
        "<players><player id='1' name='李四'/></players><game black='1'><move>h8</move></game>"
      })
  void everyFormatRefusesAMisfitAndReadsTheNamedCharset(String text) throws RecordException {
    assertNeedsCharset(text.getBytes(GBK), "f.rec", "not UTF-8", "--charset");
    assertNeedsCharset(joined("x-UTF-16LE-BOM", text), "--charset UTF-16");
    for (String name : List.of("GBK", "UTF-16", "UTF-16LE")) {
      RecordReader reader = new RecordReader().withForcedCharset(Charset.forName(name));
      assertThat(nameOfX(reader, joined(name, text))).isEqualTo("李四");
    }
  }

  @Test
  void aMisfitIsFoundWhereverItLies() {
    assertNeedsCharset("h8 i9\nｊ７ k6".getBytes(GBK), "line 2");
    assertNeedsCharset(joined("UTF-8", "h8 # ", "ISO-8859-1", "Ã"), "line 1");
    String games = "<game><move>h8</move></game>\n".repeat(5000);
    assertNeedsCharset((games + "<game><info>李四</info></game>").getBytes(GBK), "--charset");
  }

  @Test
  void anotherFaultNeedsNoCharset() {
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> Records.read("(;C[\uFFFD];B[hh];W[hh])"))
        .matches(fault -> !fault.needsCharset());
  }

  @Test
  void aLastByteLikeABackslashNeverSwallowsAMove() throws RecordException {
    byte[] bytes = joined("Shift_JIS", "(;AB[aa:da];W[hh]C[発表];B[ea])");
    assertNeedsCharset(bytes, "--charset");
    RecordReader reader = new RecordReader().withCharset(Charset.forName("Shift_JIS"));
    assertThat(read(reader, bytes).game().outcome().orElseThrow().winner()).isEqualTo(Stone.X);
  }

  /** The first two names end in the byte of a backslash; the last five need the larger charset. */
  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, Shift_JIS, 山田能",
    "Big5, Big5, 林功",
    "UTF-8, UTF-8, Ярослав 王",
    "gb2312, GBK, 陶喆",
    "Shift_JIS, windows-31j, 髙橋",
    "Big5, x-windows-950, 碁",
    "EUC-KR, x-windows-949, 똠",
    "ISO-8859-1, windows-1252, Šárka"
  })
  void namesAreReadInTheCharsetThatTheFileNames(String named, String meant, String name)
      throws RecordException {
    byte[] bytes = joined(meant, "(;PB[" + name + "]CA[" + named + "])");
    assertThat(nameOfX(new RecordReader(), bytes)).isEqualTo(name);
  }

  @Test
  void aForcedCharsetOutranksTheFileAndAFallbackDoesNot() throws RecordException {
    String sgf = "(;CA[gb2312]PB[李四])";
    assertThat(nameOfX(new RecordReader().withForcedCharset(UTF_8), sgf.getBytes(UTF_8)))
        .isEqualTo("李四");
    assertThat(nameOfX(new RecordReader().withCharset(UTF_8), sgf.getBytes(GBK))).isEqualTo("李四");
    assertThat(nameOfX(new RecordReader(), ("\uFEFF" + sgf).getBytes(UTF_8))).isEqualTo("李四");
  }

  @Test
  void eachGameOfACollectionHasItsOwnCharsetAndItsOwnMisfits() throws Exception {
    byte[] file =
        joined(
            "UTF-8", "(;PB[Zoë](;B[hh])(;B[ii]))\n",
            "Shift_JIS", "(;CA[Shift_JIS]PB[山田能](;B[hh])(;B[ii]))\n",
            "UTF-8", "(;B[hh]PB[王])\n",
            "Shift_JIS", "(;GM[4];B[hh]C[発表])\n",
            "Big5", "(;CA[Big5]PB[也)功];B[hh])\n",
            "windows-1251", "(;CA[windows-1251]PB[Ян];B[\n",
            "UTF-8", "(;GM[4]PB[李];B[hh])\n");
    assertThat(Records.all(new RecordReader(), folder, file))
        .map(game -> game.replaceFirst("15x15 freestyle h8 by |\\. .*", ""))
        .containsExactly(
            "Zoë",
            "山田能",
            "王",
            "f, line 4: the text is not UTF-8",
            "也)功",
            "f, line 6: the record is cut off before its closing \")\"",
            "李");
    assertThat(nameOfX(new RecordReader().withGame(7), file)).isEqualTo("李");
  }
}
