package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Engine;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.tools.puzzles.CheckCommand;
import gomoku.tools.puzzles.StonePattern;
import gomoku.ui.words.PuzzleWords;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzlesTest {
  private static final List<Puzzle> ALL = Puzzles.shipped();

  @Test
  void idsRiseAndLeaveRoomForThePlayersOwn() {
    assertThat(ALL.stream().map(Puzzle::id)).isSorted().doesNotHaveDuplicates();
    assertThat(ALL).noneMatch(Puzzle::isOwn);
    assertThat(ALL.get(Puzzle.FIRST_OWN - 2).id()).isEqualTo(Puzzle.FIRST_OWN - 1);
  }

  @Test
  void theReleasedIdsKeepTheirPositions() {
    String released =
        ALL.stream()
            .limit(230)
            .map(
                it ->
                    "%d %d %d %s %s"
                        .formatted(
                            it.id(), it.plies(), it.start().size(), it.start().rule(), it.moves()))
            .collect(Collectors.joining("\n"));
    assertThat(released.hashCode()).isEqualTo(-376276780);
  }

  @Test
  void thereAreEnoughOfEachSort() {
    assertThat(ALL)
        .filteredOn(it -> it.kind() == Puzzle.Kind.WIN)
        .hasSizeGreaterThanOrEqualTo(1500);
    assertThat(ALL)
        .filteredOn(it -> it.kind() == Puzzle.Kind.DEFEND)
        .hasSizeGreaterThanOrEqualTo(500)
        .allMatch(it -> it.answers().size() <= 3);
    assertThat(ALL)
        .filteredOn(
            it ->
                it.start().rule() == Rule.RENJU
                    && it.themes().contains(PuzzleTheme.FORBIDDEN_POINT))
        .hasSizeGreaterThanOrEqualTo(200);
    for (PuzzleTheme theme : PuzzleTheme.values()) {
      assertThat(ALL.stream().filter(it -> it.themes().contains(theme)).count())
          .as("%s", theme)
          .isGreaterThanOrEqualTo(20);
    }
  }

  @Test
  void noTwoAreTheSameUnderSymmetry() {
    assertThat(ALL.stream().map(puzzle -> StonePattern.key(puzzle.game()))).doesNotHaveDuplicates();
  }

  @Test
  void theCheckerProvesASeededSample() {
    for (Puzzle puzzle : sample(80)) {
      assertThat(CheckCommand.flaw(puzzle)).as("%d", puzzle.id()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theCheckerRejectsAFalseAnswer(Puzzle.Kind kind) {
    Puzzle real = ALL.stream().filter(it -> it.kind() == kind).findFirst().orElseThrow();
    List<Point> corner = List.of(Point.of("a1"));
    Puzzle fake =
        new Puzzle(
            0,
            kind,
            real.plies(),
            0,
            real.themes(),
            corner,
            real.line(),
            real.start(),
            real.moves());
    assertThat(CheckCommand.flaw(fake)).isPresent();
  }

  @Test
  void everyAnswerIsAcceptedAndEverySolutionCanBeTold() {
    Engine engine = new Engine(1, 1);
    for (Puzzle puzzle : sample(200)) {
      Attempt attempt = Attempt.of(puzzle);
      assertThat(PuzzleWords.message(attempt.solution(engine, () -> false)))
          .startsWith("Solution: ")
          .contains(Phrases.point(puzzle.answers().get(0)));
      List<Point> line =
          puzzle.kind() == Puzzle.Kind.WIN ? puzzle.line() : puzzle.answers().subList(0, 1);
      for (int ply = 0; ply < line.size(); ply += 2) {
        attempt = attempt.play(engine, line.get(ply), 0, () -> true);
      }
      assertThat(attempt.state()).as("%d", puzzle.id()).isEqualTo(Attempt.State.SOLVED);
    }
  }

  @Test
  void aYearOfDailyPuzzlesHasNoRepeat() {
    LocalDate first = LocalDate.of(2027, 1, 1);
    assertThat(first.datesUntil(first.plusYears(1)).map(day -> Puzzles.daily(day).id()))
        .doesNotHaveDuplicates();
  }

  private static List<Puzzle> sample(int count) {
    return new Random(1).ints(count, 0, ALL.size()).mapToObj(ALL::get).toList();
  }
}
