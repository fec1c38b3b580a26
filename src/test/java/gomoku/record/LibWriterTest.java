package gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibWriterTest {
  static GameRecord throughLib(GameRecord record, String name) throws RecordException {
    Charset charset = Charset.forName(name);
    Reading reading =
        new RecordReader()
            .withCharset(charset)
            .read(new ByteArrayInputStream(LibWriter.bytes(record, charset)), "f");
    assertThat(reading.warnings()).isEmpty();
    return reading.record();
  }

  /** Each node's move, number of children, comment and labels, which have no order. */
  static List<String> outline(GameRecord record) {
    return Records.nodes(record)
        .map(
            node ->
                node.move()
                    + " "
                    + node.children().size()
                    + node.comment().strip()
                    + node.marks().stream()
                        .map(mark -> mark.point() + mark.label())
                        .sorted()
                        .toList())
        .toList();
  }

  private static GameRecord read(String sgf) throws RecordException {
    return new RecordReader().read(sgf).record();
  }

  @Test
  void movesCommentsAndLabelsComeBack() throws RecordException {
    GameRecord record =
        read(
            "(;C[Top]LB[hh:花月];B[hh]CR[hh]C[One\ntwo\nthree]LB[aa:far][ig:A][ig:B](;W[ig];B[])(;W[oo]C[ab]))");

    assertThat(outline(throughLib(record, "GBK"))).isEqualTo(outline(record));
  }

  @Test
  void theBytesAreRenlibs() throws RecordException {
    assertThat(
            new String(
                LibWriter.bytes(read("(;;B[hh]LB[ig:A](;W[ig]C[ab])(;W[aa]))"), UTF_8),
                StandardCharsets.ISO_8859_1))
        .isEqualTo("\377RenLib\377\3\4" + "\377".repeat(10) + "\0\0x\0i\311\0\1ab\0\0A\0\1@");
  }

  @Test
  void aRemarkJoinsItsMoveAndAPassKeepsTheColours() throws RecordException {
    assertThat(outline(throughLib(read("(;;B[hh];C[Remark](;W[ig])(;B[aa]))"), "UTF-8")))
        .isEqualTo(outline(read("(;;B[hh]C[Remark](;W[ig])(;W[];B[aa]))")));
  }

  @ParameterizedTest
  @CsvSource({
    "(;SZ[19];B[hh]), UTF-8, 15x15",
    "(;AB[hh]), UTF-8, setup",
    "(;;B[hh](;W[aa])(;AB[bb])), UTF-8, setup",
    "(;;B[hh]C[花]), windows-1251, another charset",
    "(;;B[hh]), UTF-16, cannot be in"
  })
  void whatWouldBeLostIsRefused(String sgf, String charset, String cause) {
    assertThatThrownBy(() -> throughLib(read(sgf), charset)).hasMessageContaining(cause);
  }
}
