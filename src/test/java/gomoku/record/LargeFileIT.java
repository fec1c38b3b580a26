package gomoku.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files of the largest size allowed, each shaped to cost memory, under a 256 MB heap. */
class LargeFileIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "'',         (;PB[王];B[hh](;W[aa])(;W[bb])), '', h8 a15",
    "(;B[hh]GC[, 王\\],                           ]), past the limit",
    "(;,         XY[],                            B[hh]), past the limit",
    "(;B[hh],    (;W[aa]C[王];B[bb]XY[1]),        ), past the limit",
    "(;B[hh],    ;C[王],                          ), past the limit",
    "(;B[hh](;), (;W[hh]),                        ), past the limit",
    "'h8 ',      z,                               '', is not a move"
  })
  void itIsReadOrRefusedWithoutRunningOutOfMemory(
      String head, String unit, String tail, String expected) throws IOException {
    int units = (RecordReader.MAX_BYTES - 20) / unit.getBytes(StandardCharsets.UTF_8).length;
    Path file = Files.writeString(folder.resolve("large"), head + unit.repeat(units) + tail);
    Path output = folder.resolve("output");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process show =
        new ProcessBuilder(
                java, "-Xmx256m", "-jar", "target/gomoku.jar", "show", "--format=moves", "-")
            .redirectInput(file.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(show.onExit()).succeedsWithin(Duration.ofMinutes(1));
      assertThat(output).content().contains(expected);
    } finally {
      show.destroyForcibly();
    }
  }
}
