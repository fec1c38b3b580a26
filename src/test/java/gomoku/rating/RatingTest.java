package gomoku.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import gomoku.rating.Rating.Encounter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RatingTest {
  @Test
  void reproducesTheWorkedExampleInGlickmansPaper() {
    Rating after =
        new Rating(1500, 200, 0.06)
            .after(
                List.of(
                    new Encounter(Rating.of(1400, 30), 1),
                    new Encounter(Rating.of(1550, 100), 0),
                    new Encounter(Rating.of(1700, 300), 0)));
    // The paper rounds at each step, so its last digits may be one out.
    assertThat(after.value()).isCloseTo(1464.06, within(0.01));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  @Test
  void aPeriodWithoutGamesOnlyAddsDoubt() {
    Rating idle = Rating.of(1500, 200).after(List.of());
    assertThat(idle.value()).isEqualTo(1500);
    assertThat(idle.deviation()).isCloseTo(200.27, within(0.01));
    assertThat(Rating.initial(900).after(List.of())).isEqualTo(Rating.initial(900));
  }

  @Test
  void findsThePlayersStrengthAndSettles() {
    Random random = new Random(1);
    Rating rating = Rating.initial(800);
    assertThat(rating.isProvisional()).isTrue();
    for (int game = 0; game < 200; game++) {
      double chance = 1 / (1 + Math.pow(10, (rating.value() - 1700) / 400));
      rating = rating.after(Rating.of(rating.value(), 50), random.nextDouble() < chance ? 1 : 0);
    }
    assertThat(rating.value()).isCloseTo(1700, within(150.0));
    assertThat(rating.isProvisional()).isFalse();
  }

  @Test
  void movesTheRightWayAfterTheWildestUpsets() {
    Rating rating = Rating.of(600, 40);
    for (int game = 0; game < 200; game++) {
      boolean wins = game / 10 % 2 == 0;
      Rating after = rating.after(Rating.of(wins ? 3200 : 100, 30), wins ? 1 : 0);
      assertThat(after.value() > rating.value()).isEqualTo(wins);
      rating = after;
    }
  }

  @Test
  void refusesNumbersThatAreNoRating() {
    assertThatIllegalArgumentException().isThrownBy(() -> Rating.of(Double.NaN, 50));
    assertThatIllegalArgumentException().isThrownBy(() -> Rating.of(1500, 0));
  }
}
