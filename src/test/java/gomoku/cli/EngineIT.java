package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** As Piskvork runs an engine: one pipe for both outputs, where any stray line loses the game. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineIT {
  @Test
  void aManagerHearsRepliesAndNothingElse() throws IOException, InterruptedException {
    Process engine = new ProcessBuilder("bin/pbrain-gomoku").redirectErrorStream(true).start();
    try (Writer input = engine.outputWriter(UTF_8);
        BufferedReader output = engine.inputReader(UTF_8)) {
      input.append("START 20\r\n").flush();
      assertThat(output.readLine()).isEqualTo("OK");
      input.append("INFO timeout_turn 2000\r\nINFO time_left 200\r\nTURN 9,9\r\n").flush();
      assertThat(output.readLine()).matches("[0-9]+,[0-9]+");
      input.append("END\r\n").flush();
      assertThat(output.readLine()).isNull();
      assertThat(engine.waitFor()).isZero();
    } finally {
      engine.destroyForcibly();
    }
  }
}
