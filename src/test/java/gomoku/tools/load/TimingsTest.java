package gomoku.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.tools.load.Tally.Kind;
import org.junit.jupiter.api.Test;

class TimingsTest {
  @Test
  void percentilesAreOfTheKindsAskedForAndNeverRoundedDown() {
    Timings keys = new Timings();
    Timings stones = new Timings();
    for (int millis = 1; millis <= 50; millis++) {
      keys.add(Kind.GAME_KEY, millis * 1_000_000L);
      stones.add(Kind.STONE, (50 + millis) * 1_000_000L + 1);
      stones.add(Kind.BOT_DELAY, 0);
    }
    keys.addAll(stones);
    assertThat(keys.of(Kind.GAME_KEY, Kind.STONE))
        .hasToString("p50 50.0  p95 95.1  p99 99.1  max 100.1 ms (100)");
  }
}
