package gomoku.tools.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Skill;
import gomoku.engine.opponent.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the results that use no search, which no change to the engine can move. */
class LadderTest {
  @ParameterizedTest
  @EnumSource
  void aNoviceHoldsItsOwnAgainstLevelOne(Novice novice) {
    assertThat(new Series(Starts.CENTRE, 1).play(novice, level(1), 100)).isGreaterThan(0.45);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void aLevelIsClearlyButNotHopelesslyBetterThanTheOneBelow(int level) {
    assertThat(new Series(Starts.CENTRE, 1).play(level(level), level(level - 1), 100))
        .isBetween(0.6, 0.95);
  }

  @Test
  void theShippedScaleRisesFromLevelOne() {
    Scale scale = Scale.shipped();
    assertThat(scale.grades()).isSorted().doesNotHaveDuplicates();
    assertThat(scale.levels()).hasSize(Skill.Level.MAX).isSorted();
    assertThat(scale.ofLevel(1)).isBetween(530, 670);
  }

  private static Mover level(int number) {
    return Mover.of(new Skill.Level(number));
  }
}
