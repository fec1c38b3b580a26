package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.rules.Point;
import gomoku.store.OwnPuzzle;
import gomoku.store.Schedule;
import gomoku.store.Store;
import gomoku.terminal.Pty;
import gomoku.ui.words.PuzzleWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachIT {
  @TempDir Path home;

  @Test
  void aPuzzleSolvedOnTheScreenIsListedAsSolved() throws IOException {
    try (Pty pty = start("puzzle 2")) {
      pty.await("win in 2 moves").type("ty").await("Hint:").type("t ").await("Good:");
      pty.type("t").await("Hint:").type("t ").await("Solved, with a hint.").type("qy");
      assertThat(pty.exit()).isZero();
    }
    assertThat(printed("puzzle --list").lines().filter(line -> line.endsWith("solved")))
        .containsExactly(PuzzleWords.summary(Puzzles.shipped().get(1), true));
  }

  @Test
  void theListHasTheJsonOfTheContract() throws IOException {
    Puzzle first = Puzzles.shipped().get(0);
    assertThat(printed("puzzle --list --format json"))
        .startsWith(
            "{\"puzzles\":[{\"id\":1,\"size\":%d,\"rule\":\"%s\",\"moves\":[\"%s\","
                .formatted(first.game().size(), first.game().rule(), first.game().moves().get(0)))
        .contains("\"],\"winIn\":3,\"kind\":\"win\",\"themes\":[\"open-four\"],\"rating\":")
        .doesNotContain("defend", "answers");
    assertThat(printed("puzzle --list --kind defend --answers --format json"))
        .contains("\"winIn\":null,\"kind\":\"defend\"", "\"answers\":[\"")
        .doesNotContain("\"win\"");
  }

  @Test
  void anUnknownPuzzleNamesTheRange() throws IOException {
    try (Pty pty = start("puzzle 9999")) {
      pty.await("They run from 1 to 1000");
      assertThat(pty.exit()).isEqualTo(2);
    }
  }

  private String printed(String arguments) throws IOException {
    Path file = home.resolve("printed");
    try (Pty pty = start(arguments + " > " + Pty.quote(file))) {
      assertThat(pty.exit()).isZero();
    }
    return Files.readString(file);
  }

  private Pty start(String arguments) throws IOException {
    return new Pty(80, 24, Map.of("GOMOKU_HOME", home.toString()), Pty.gomoku(arguments));
  }

  @Test
  void mineListsEveryMistakeAndPlaysThoseThatAreDue() throws IOException {
    assertThat(printed("puzzle --mine")).contains("no mistakes to practise yet");
    Store store = Store.at(home);
    store.update(
        old ->
            old.withOwnPuzzle(
                Games.played("a1 h8 a3 i8 a5 j8"),
                3,
                new OwnPuzzle.Defence(Point.of("a7"), Point.of("g8"))));
    store.updatePractice(old -> old.withSchedule(1001, new Schedule(1, LocalDate.of(2999, 1, 1))));
    assertThat(printed("puzzle --mine")).contains("None of your mistakes is due");
    assertThat(printed("puzzle --mine --list --answers --format json"))
        .contains("\"id\":1001", "\"answers\":[\"g8\"]", "\"due\":\"2999-01-01\"")
        .doesNotContain("\"id\":1,");
  }
}
