package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.record.Reading;
import gomoku.record.RecordReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  private int run(String second, String openings) throws IOException {
    Path list = Files.writeString(folder.resolve("openings.txt"), openings);
    String[] args = {
      "match",
      "own",
      second,
      "--games",
      "3",
      "--turn",
      "5",
      "--grace",
      "60000",
      "--size",
      "7",
      "--openings",
      list.toString(),
      "--record",
      folder.resolve("games.sgf").toString(),
      "--format",
      "json"
    };
    return Main.run(args, new PrintWriter(out, true), new PrintWriter(err, true));
  }

  @Test
  void bothKindsOfOpeningArePlayedAndTheGamesAreRecorded() throws Exception {
    assertThat(run("own", "\uFEFF\r\nMy openings, 7x7\r\n2025-03-04\r\n\r\nA1 b2\r\n0;0; -1，2\r\n"))
        .isZero();
    assertThat(out.toString()).startsWith("{\"games\":3,\"wins\":").contains("\"elo\":");
    Reading last = new RecordReader().withGame(3).read(folder.resolve("games.sgf"));
    assertThat(last.games()).isEqualTo(3);
    assertThat(last.game()).asString().startsWith("7x7 freestyle d4 c6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "own | 0,0, 9,9 | line 1: these are not dx,dy pairs",
        "own | a1 a1 | line 1",
        "own | a1 bbb2 | line 1, move 2",
        "own | '' | holds no opening",
        "./no-such-engine | a1 | could not be started"
      })
  void aBadListOrEngineGetsItsCause(String second, String openings, String cause)
      throws IOException {
    assertThat(run(second, openings)).isOne();
    assertThat(err.toString()).contains(cause);
  }
}
