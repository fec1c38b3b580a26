package gomoku.terminal;

import static gomoku.terminal.InputPace.AT_ONCE;
import static gomoku.terminal.InputPace.MILLIS_EACH;
import static gomoku.terminal.InputPace.MILLIS_EACH_IN_EXCESS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InputPaceTest {
  private long now = -5000;
  private final InputPace pace = new InputPace(() -> now);

  @Test
  void aHeldKeyNeverWaitsEvenInAFlood() {
    InputPace.Allowance player = pace.newAllowance();
    InputPace.Allowance flooder = pace.newAllowance();
    for (int key = 0; key < 10 * AT_ONCE; key++) {
      assertThat(flooder.spend(1000)).isPositive();
      assertThat(player.spend(1)).isZero();
      now += MILLIS_EACH;
    }
  }

  @Test
  void floodsTakeTurnsInOneAllowance() {
    for (int flooders = 1; flooders <= 3; flooders++) {
      assertThat(pace.newAllowance().spend(AT_ONCE + 10))
          .isEqualTo(flooders * 10 * MILLIS_EACH_IN_EXCESS);
    }
  }

  @Test
  void aRestGivesBackOneAllowanceAndNoMore() {
    InputPace.Allowance player = pace.newAllowance();
    player.spend(5 * AT_ONCE);
    now += 3_600_000;
    assertThat(player.spend(AT_ONCE)).isZero();
    assertThat(player.spend(0)).isZero();
    assertThat(player.spend(1)).isEqualTo(MILLIS_EACH_IN_EXCESS);
  }
}
