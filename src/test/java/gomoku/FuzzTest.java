package gomoku;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzTest {
  @Test
  void aFailureNamesItsSeedAndInput() {
    assertThatThrownBy(() -> Fuzz.text(100, List.of("12345"), Integer::parseInt))
        .hasMessageMatching("Seed \\d+ fails on \".*\"")
        .hasCauseInstanceOf(NumberFormatException.class);
  }

  @Test
  void soDoesAHang() {
    assertThatThrownBy(
            () -> Fuzz.run(1, Duration.ofMillis(20), random -> "a\n", it -> Thread.sleep(60_000)))
        .hasMessage("Seed 0 hangs on \"a\\u000A\"");
  }
}
