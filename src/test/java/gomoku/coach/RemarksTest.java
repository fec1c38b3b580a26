package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RemarksTest {
  private static final int SEEDS = 100;

  @Test
  void aThreeIsRemarkedOnNowAndThen() {
    assertThat(remarks(Games.played("h8 a1 i8 a3 j8"), Stone.X))
        .containsOnly("Careful. I have an open three.")
        .hasSizeBetween(SEEDS / 5, SEEDS / 2);
  }

  @Test
  void aBlockNamesWhatItBlocked() {
    assertThat(remarks(Games.played("h8 a1 i8 a3 k8 j8"), Stone.O))
        .containsOnly("I saw that split three.", "Nice split three. Blocked!");
  }

  @Test
  void nothingIsSaidOfAQuietMoveOrAnOverlookedThree() {
    assertThat(remarks(Games.played("h8 i9"), Stone.O)).isEmpty();
    assertThat(remarks(Games.played("h8 c2 i8 c3 j8 c4"), Stone.O)).isEmpty();
  }

  @Test
  void theEndIsAlwaysRemarkedOnFromTheRightSide() {
    Game won = Games.played("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    assertThat(remarks(won, Stone.X)).hasSize(SEEDS).contains("That makes five for me.");
    assertThat(remarks(won, Stone.O))
        .contains("Five! Well played.")
        .doesNotContainAnyElementsOf(remarks(won, Stone.X));
  }

  @Test
  void everyRemarkFitsThePanel() {
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      Game game = Games.random(random, 15, Rule.FREESTYLE, random.nextInt(10, 60));
      assertThat(Remarks.on(game, game.toMove().opponent(), round).orElse(""))
          .hasSizeLessThanOrEqualTo(32);
    }
  }

  private static List<String> remarks(Game game, Stone speaker) {
    return LongStream.range(0, SEEDS)
        .boxed()
        .flatMap(seed -> Remarks.on(game, speaker, seed).stream())
        .toList();
  }
}
