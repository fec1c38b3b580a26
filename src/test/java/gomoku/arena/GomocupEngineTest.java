package gomoku.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.Games;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Engines that misbehave, as shell scripts. Each answers START, and then does its worst. */
@DisabledOnOs(OS.WINDOWS)
class GomocupEngineTest {
  @TempDir Path folder;

  private GomocupEngine engine(String onMove) throws IOException {
    Path script = folder.resolve("my engine.sh");
    Files.writeString(
        script,
        """
        echo $$ > '%1$s/pid'
        while read -r line; do
          echo "$line" >> '%1$s/heard'
          case $line in START*) echo OK ;; ABOUT) echo 'name="Mock"' ;; BEGIN|TURN*|DONE) %2$s ;; esac
        done
        """
            .formatted(folder, onMove));
    return new GomocupEngine("sh '" + script + "'", Map.of(), 10);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 3 | has stopped running",
        "yes MESSAGE hello | printed without end",
        "cat /dev/zero | printed without end",
        "echo ERROR no memory | said: ERROR no memory"
      })
  void aFaultIsNamedAndLeavesNothingRunning(String onMove, String message) throws Exception {
    GomocupEngine engine = engine(onMove);
    assertThatThrownBy(() -> engine.move(Games.played("h8"))).hasMessage(message);
    assertGone();
  }

  @Test
  void anEngineThatHangsIsKilledWhenTheWaitIsCalledOff() throws Exception {
    GomocupEngine engine = engine("sleep 600");
    assertThatThrownBy(() -> engine.move(Games.played("h8"), 10, () -> true))
        .hasMessageContaining("no answer");
    assertGone();
  }

  @Test
  void itIsToldOneMoveIfThatIsAllThatChangedAndElseTheBoard() throws Exception {
    try (GomocupEngine engine = engine("echo MESSAGE thinking; echo 0,0")) {
      assertThat(engine.move(Games.played("h8")).point()).isEqualTo(Point.of("a1"));
      engine.move(Games.played("h8 a1 i9"));
      engine.move(Games.played("b2"));
      assertThat(engine.name()).isEqualTo("Mock");
    }
    assertThat(Files.readAllLines(folder.resolve("heard")))
        .containsSubsequence(
            "START 15",
            "INFO rule 0",
            "BOARD",
            "7,7,2",
            "DONE",
            "TURN 8,8",
            "START 15",
            "BOARD",
            "1,1,2",
            "DONE");
  }

  @Test
  void inAMatchAFaultForfeitsTheGame() throws Exception {
    try (GomocupEngine engine = engine("exit")) {
      Referee.RefereedGame played = Referee.play(Games.played("h8"), engine, engine, 1000);
      assertThat(played.points(Stone.X)).isEqualTo(1);
      assertThat(played.fault()).contains("Mock has stopped running");
    }
  }

  private void assertGone() throws Exception {
    long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
    Optional<ProcessHandle> process = ProcessHandle.of(pid);
    if (process.isPresent()) {
      assertThat(process.get().onExit().get(30, TimeUnit.SECONDS).isAlive()).isFalse();
    }
  }
}
