package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.tools.puzzles.Checker;
import gomoku.tools.puzzles.Symmetry;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzlesTest {
  private static final List<Puzzle> ALL = Puzzles.shipped();

  @Test
  void thereAreEnoughInOrderAndMostAreOnTheUsualBoard() {
    assertThat(ALL).hasSizeGreaterThanOrEqualTo(200);
    assertThat(ALL.stream().map(Puzzle::id))
        .isEqualTo(IntStream.rangeClosed(1, ALL.size()).boxed().toList());
    assertThat(ALL.stream().map(Puzzle::winIn)).isSorted().contains(3, 5, 7, 9, 11, 13, 15, 17);
    assertThat(ALL)
        .filteredOn(puzzle -> puzzle.game().size() == 15 && puzzle.game().rule() == Rule.FREESTYLE)
        .hasSizeGreaterThan(ALL.size() * 2 / 3);
  }

  @Test
  void noTwoAreTheSameUnderSymmetry() {
    assertThat(ALL.stream().map(puzzle -> Symmetry.key(puzzle.game()))).doesNotHaveDuplicates();
  }

  @Test
  void eachIsWonAgainstEveryDefenceInItsLengthAndNoSooner() {
    for (Puzzle puzzle : ALL) {
      Checker checker = new Checker(puzzle.game(), 1_000_000);
      assertThat(checker.wins(puzzle.winIn() - 2)).as("%d, sooner", puzzle.id()).isFalse();
      assertThat(checker.wins(puzzle.winIn())).as("%d", puzzle.id()).isTrue();
    }
  }

  @Test
  void aSampleIsSolvedInPlayAgainstADefenceThatHoldsOut() {
    Engine engine = new Engine(4, 1);
    for (int index = 0; index < ALL.size(); index += 12) {
      Puzzle puzzle = ALL.get(index);
      Attempt attempt = Attempt.of(puzzle);
      while (attempt.state() == Attempt.State.OPEN) {
        Point point = engine.analyze(attempt.game(), Limits.NONE.withNodes(100_000)).best().move();
        attempt = attempt.play(engine, point, () -> false);
      }
      assertThat(attempt.state()).as("%d", puzzle.id()).isEqualTo(Attempt.State.SOLVED);
      assertThat(attempt.game().moveCount() - puzzle.game().moveCount())
          .as("%d", puzzle.id())
          .isGreaterThanOrEqualTo(Math.min(puzzle.winIn(), 7));
    }
  }

  @Test
  void theNextIsTheFirstUnsolved() {
    assertThat(Puzzles.next(ALL, Set.of(1, 2, 4)).id()).isEqualTo(3);
    assertThat(Puzzles.next(ALL.subList(0, 2), Set.of(1, 2)).id()).isEqualTo(1);
  }
}
