package gomoku.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.coach.Puzzle;
import gomoku.engine.Engine;
import gomoku.match.LocalEngines;
import gomoku.match.Ticker;
import gomoku.rating.Rating;
import gomoku.store.Store;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrainingTest {
  private final Training training =
      new Training(
          Player.local(Store.none(), new LocalEngines(Engine::new), Ticker.system(1), Flags.NONE));

  @Test
  void solvingRaisesTheRatingWhichPicksHarderPuzzlesOfBothKinds() {
    List<Puzzle> met = Stream.generate(() -> finish(true)).limit(6).toList();
    assertThat(met.get(0).id()).isOne();
    assertThat(met)
        .doesNotHaveDuplicates()
        .extracting(Puzzle::kind)
        .containsOnly(Puzzle.Kind.values());
    assertThat(met.get(4).rating()).isGreaterThan(met.get(0).rating() + 200);
  }

  @Test
  void aFailedPuzzleComesBackAfterFiveOthersAndIsNotRatedAgain() {
    Puzzle failed = finish(false);
    assertThat(training.practice().rating().rounded()).isLessThan(500);
    assertThat(Stream.generate(() -> finish(true)).limit(5).toList()).doesNotContain(failed);
    Rating before = training.practice().rating();
    assertThat(finish(true)).isEqualTo(failed);
    assertThat(training.practice().rating()).isEqualTo(before);
    assertThat(training.practice().failed()).isEmpty();
  }

  @Test
  void theWeaknessIsWhatRecentLossesShare() {
    training
        .player()
        .store()
        .updatePractice(
            old ->
                old.withLoss(1, "stop-a-fork").withLoss(2, "stop-a-fork").withLoss(3, "which-end"));
    assertThat(training.recommendation())
        .isEqualTo("For your recent losses: the puzzles on \"stop a fork\", and lesson 8.");
  }

  private Puzzle finish(boolean unaided) {
    Puzzle puzzle = training.next(PuzzleChoice.ANY, Set.of());
    training.recordResult(PuzzleChoice.ANY, puzzle, unaided);
    training.recordFinished(puzzle, true);
    return puzzle;
  }
}
