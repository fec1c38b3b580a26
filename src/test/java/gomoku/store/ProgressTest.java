package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
  private final Progress none = Store.none().progress();

  @Test
  void aGameThatEndsTwiceIsCountedOnceByItsLatestResult() {
    Progress progress = none.withResult("a", 3, Result.LOST).withResult("a", 3, Result.HELPED);
    assertThat(progress.count(3, Result.LOST)).isZero();
    assertThat(progress.count(3, Result.HELPED)).isEqualTo(1);
  }

  @Test
  void aCleanWinSurvivesSteppingBackThroughIt() {
    Progress progress = none.withResult("a", 3, Result.WON).withResult("a", 3, Result.HELPED);
    assertThat(progress.count(3, Result.WON)).isEqualTo(1);
    assertThat(progress.count(3, Result.HELPED)).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "3, LOST WON WON WON, 4",
    "3, LOST HELPED, 4",
    "3, WON DRAWN, 0",
    "3, WON LOST LOST, 0",
    "3, WON LOST LOST LOST, 2",
    "1, LOST LOST LOST, 0",
    "8, WON WON WON, 0"
  })
  void aWinOrThreeLossesSuggestAnotherLevel(int level, String results, int suggested) {
    Progress progress = none;
    int game = 0;
    for (String result : results.split(" ")) {
      progress = progress.withResult("game " + game++, level, Result.valueOf(result));
    }
    assertThat(progress.suggestion(level).orElse(0)).isEqualTo(suggested);
  }

  @Test
  void aMissedWinIsOnePuzzleHoweverItWasReached() {
    Progress progress =
        none.withOwnPuzzle(Games.played("h8 a1 i8 a2"), 5, null)
            .withOwnPuzzle(Games.played("i8 a2 h8 a1"), 5, null)
            .withOwnPuzzle(Games.played("h8 a1"), 7, null);
    assertThat(progress.ownPuzzles()).extracting(OwnPuzzle::id).containsExactly(1001, 1002);
  }

  @Test
  void onlyASolvedPuzzleMakesRoomForANewOne() {
    Progress progress = none.withSolved(1002);
    for (int count = 0; count < 502; count++) {
      String moves =
          (char) ('a' + count % 15) + "" + (1 + count / 15 % 10) + " a" + (11 + count / 150);
      progress = progress.withOwnPuzzle(Games.played(moves), 5, null);
    }
    assertThat(progress.ownPuzzles()).extracting(OwnPuzzle::id).hasSize(501).startsWith(1001, 1003);
  }
}
