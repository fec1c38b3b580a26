package gomoku.tools.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the rungs that use no search, which no change to the engine can move. */
class RungTest {
  @Test
  void theNoviceScoresFortyPercentAgainstLevelOne() {
    assertThat(1 - score(1)).isBetween(0.4, 0.7);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void aLevelIsClearlyButNotHopelesslyBetterThanTheOneBelow(int level) {
    assertThat(score(level)).isBetween(0.65, 0.9);
  }

  private static double score(int level) {
    Rung rung = new Rung(level, 0);
    for (long seed = 1; seed <= 200; seed++) {
      rung.play(seed);
    }
    return rung.score();
  }
}
