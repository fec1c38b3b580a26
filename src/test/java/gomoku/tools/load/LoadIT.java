package gomoku.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import picocli.CommandLine;

/** The bots read the real screens, so a change of wording can stop them. No time is judged here. */
@EnabledOnOs(OS.LINUX)
class LoadIT {
  @Test
  void everyKindOfBotPlaysAndEveryMoveOutlivesTheKill() {
    StringWriter out = new StringWriter();
    new CommandLine(new LoadCommand())
        .setOut(new PrintWriter(out, true))
        .execute("--players", "8", "--lobby", "1", "--swiss", "2", "--seconds", "12");
    assertThat(out.toString())
        .contains("placing a stone", "in the lobby ", "levels 1-3 reply", "is in round 1")
        .containsPattern("Moves sent: ([1-9]\\d+), on disk after kill -9: \\1, lost: 0")
        .contains("Keys never answered: 0");
  }
}
