package gomoku.record;

import static gomoku.record.Records.body;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Links, small text files and diagrams. */
class PastedFormatsTest {
  private static final String BOARD =
      "X=Black O=White||A B C D E|5 . . . . . 5|4 . X O . . 4|3 . . . . . 3|2 . . . . X 2|1 . . . . . 1"
          + "|A B C D E|----- Text Board -----||";

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "https://renjuportal.com/board?mvs=7723e0 => ;B[hh];W[cd];B[oa]",
        "See v1.renjuportal.com/board/?lang=en&mv=7723E0&x=1, move 2 => ;B[hh];W[cd];B[oa]",
        "15|15|3|7 7|3 2|0 14 => ;B[hh];W[cd];B[oa]",
        "9,|9,|2,|0,1|8;2 => ;B[ba];W[ci]",
        "15|15|0 => ''",
        "=[,,,883CFF,,,] => ;B[hh];W[cd];B[oa]",
        ",=[,,-,8800 3c,?,,] => RE[W+R];B[hh];W[];B[cd]",
        "=[\t\t=\t88] => RE[0];B[hh]",
        "Ｈ８，ｃ１２　ｏ１５ => ;B[hh];W[cd];B[oa]",
        "１．ｈ８　２．ｃ１２ => ;B[hh];W[cd]",
        "８，８，０|３，４，０ => ;B[hh];W[cd]",
        "{[C5][][][][][]；B（Ｈ，８）} => ;B[hh]",
        "05┌┬┬┬┐|04├●○┼┤|03├┼＋┼┤|02├┼┼┼●|01└┴┴┴┘|　ＡＢＣＤＥ => AB[bb][ed]AW[cb]PL[W]",
        "5 ┏━┯━┯━┯━┓ 5|4 ┠─●─○─┼─┨ 4|3 ┠─┼─╋─┼─┨ 3|2 ┠─┼─┼─┼─● 2|1 ┗━┷━┷━┷━┛ 1 => AB[bb][ed]AW[cb]PL[W]",
        "●┬┬┬┐|├┼○┼┤|├┼┼┼┤|├┼┼┼(●)|└┴┴┴┘ => AB[aa]AW[cb]PL[B];B[ed]",
        BOARD + "1 B4  2 C4|3 E2|Regards => ;B[bb];W[cb];B[ed]",
        BOARD + "1-0|1 B4  2 C4|3 E2 => ;B[bb];W[cb];B[ed]C[1-0]",
        BOARD + " => AB[bb][ed]AW[cb]PL[W]"
      })
  void itReadsTheSameHoweverItIsSaved(String text, String expected) throws RecordException {
    for (String variant :
        List.of(
            text,
            text.toUpperCase(Locale.ROOT),
            text.toLowerCase(Locale.ROOT),
            "\uFEFF" + text.replace("|", " \r\n\r\n") + "\r\n",
            text.replace("|", "\r"),
            "From the club, spring 2025||" + text)) {
      assertThat(body(read(variant).record())).as(variant).isEqualTo(expected);
      assertThat(read(variant).warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "renjuportal.com/board?mvs=772 => move 2: \"2\" is not a move",
        "renjuportal.com/board?mvs=77f0 => move 2: p15 is off the 15x15 board",
        "15|15|3|7 7|3 2 => move 3: the record is cut off",
        "15|15|1|7 7|3 2 => line 5, move 2: there are more moves than the header counts",
        "15|15|2|7 7|3 x => line 5, move 2: \"3 x\" is not a move",
        "15|19|1|7 7 => the board is 19x15",
        "Cup=[Ann,Bo,+,88g9,,,] => move 2: \"g9\" is not a move",
        "Cup=[Ann,Bo,+,8899 => the game is cut off",
        "5┌┬┬┬┐|4├●●┼┤|3├┼●┼┤|2├┼┼┼┤|1└┴┴┴┘ => the stones differ only in colour",
        "5┌┬┬┬┐|4├●◎┼┤ => \"◎\" is not a point",
        "┌┬┬┬┐|├●○┼┤ => lacks row 3",
        BOARD + "1 B4  2 C4 => these moves do not lead to the diagram"
      })
  void aFaultIsNamed(String text, String cause) {
    assertThat(error(text)).contains(cause);
  }

  @Test
  @Timeout(10)
  void aDamagedBdtLineOfManyFieldsIsRefusedAtOnce() {
    assertThat(error("Cup=[Ann,Bo" + ",+,".repeat(5000))).contains("cut off or damaged");
  }

  @Test
  void bdtGivesEachGameWithWhatIsSaidOfIt(@TempDir Path folder) throws Exception {
    String games =
        """
        Autumn Cup,Riga=[Ａnn,Bo,+,883C,G7,R,Quick, [very] good]
        Autumn Cup=[Cy,Di,-,88
        Autumn Cup=[Li, Wei;Bo;=;11;;;]
        """;
    assertThat(body(read(games).record()))
        .isEqualTo(
            "RE[B+R]C[Quick, [very\\] good]EV[Autumn Cup,Riga]GC[Swaps: R. Other fifth moves: G7.]"
                + "PB[Ａnn]PW[Bo];B[hh];W[cd]");
    assertThat(Records.all(new RecordReader(), folder, games.getBytes(UTF_8)))
        .satisfiesExactly(
            first -> assertThat(first).endsWith("h8 c12 by Ａnn"),
            second -> assertThat(second).startsWith("f, line 2: the game is cut off"),
            third -> assertThat(third).endsWith("a1 by Li, Wei"));
  }
}
