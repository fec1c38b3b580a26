package gomoku.record;

import static gomoku.Games.played;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  @Test
  void nestingIsReadUpToItsLimitAndRefusedPastIt() throws RecordException {
    assertThat(read("(;".repeat(10_000) + "B[hh]" + ")".repeat(10_000)).game())
        .isEqualTo(played("h8"));
    assertThat(error("(;".repeat(10_001) + ")".repeat(10_001))).contains("10,000 deep");
    assertThat(error("(".repeat(10_001))).contains("10,000 deep");
  }

  @Test
  void anEndlessStreamIsRefusedOneBytePastTheLimit() {
    int[] taken = {0};
    InputStream spaces =
        new InputStream() {
          @Override
          public int read() {
            taken[0]++;
            return ' ';
          }
        };
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> new RecordReader().read(spaces, "f"))
        .withMessageContaining("32 MiB");
    assertThat(taken[0]).isEqualTo(RecordReader.MAX_BYTES + 1);
  }

  @Test
  void endlessPassesAreRefused() {
    assertThat(error("(" + ";B[];W[]".repeat(10_001) + ")")).contains("20,000 moves");
    assertThat(error("pass ".repeat(20_001))).contains("20,000 moves");
  }

  @Test
  void aTextIsKeptWholeUpToItsLimitAndRefusedPastIt() throws RecordException {
    String text = "a".repeat(2_000_000);
    assertThat(read("(;C[" + text + "])").record().tree().comment()).isEqualTo(text);
    assertThat(error("(;C[" + text + "a])")).contains("2,000,000 characters");
  }

  @Test
  void everyPropertyOfTheRootIsKept() throws RecordException {
    List<String> all =
        IntStream.range(0, 26 * 26)
            .mapToObj(at -> "Q" + (char) ('A' + at / 26) + (char) ('A' + at % 26) + "[" + at + "]")
            .toList();
    assertThat(Format.sgf(read("(;" + String.join("", all) + ")").record())).contains(all);
  }

  @Test
  void aVeryLongWordIsQuotedBriefly() {
    assertThat(error("h8 " + "z".repeat(1_000_000))).contains("move 2").hasSizeLessThan(200);
  }

  @Test
  void aMissingFileOrAFolderIsNamed(@TempDir Path folder) {
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> new RecordReader().read(folder.resolve("lost.sgf")))
        .withMessageContaining("lost.sgf: no such file");
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> new RecordReader().read(folder))
        .withMessageContaining("is a folder");
  }

  @Test
  void aTreePastTheLimitIsRefusedRatherThanCut() {
    assertThat(error("(;B[hh](;W[aa])(;W[bb]" + "TR[aa:oo]".repeat(4500) + "))"))
        .contains("1,000,000 moves");
    byte[] labels =
        ("\377RenLib\377\3\4" + "\377".repeat(10) + "x\303\0\1A\0".repeat(1_000_001))
            .getBytes(StandardCharsets.ISO_8859_1);
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> new RecordReader().read(new ByteArrayInputStream(labels), "f"))
        .withMessageContaining("1,000,000 moves");
  }
}
