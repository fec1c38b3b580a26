package gomoku.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.engine.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManagerSettingsTest {
  private static ManagerSettings told(String infos) {
    ManagerSettings settings = new ManagerSettings();
    for (String info : infos.split(";")) {
      settings.note(info);
    }
    return settings;
  }

  @ParameterizedTest
  @CsvSource({
    "game_type 1,                                    2500, 3000",
    "timeout_turn 150,                               120,  145",
    "timeout_turn 0,                                 0,    0",
    "timeout_turn 1000;timeout_match 0,              900,  990",
    "timeout_turn 1000;timeout_match 0;time_left 0,  900,  990",
    "timeout_turn 2000;time_left 200,                10,   50",
    "timeout_turn 2000;timeout_match 9000;time_left -4, 0, 0",
    "timeout_match 3000;time_left 700,               0,    0",
    "max_node 500;timeout_turn 150,                  120,  145",
    "timeout_match 60000,                            5000, 15000"
  })
  void aMoveEndsWithinEveryLimit(String infos, long least, long most) {
    assertThat(told(infos).limits(225).millis()).isBetween(least, most);
  }

  @Test
  void aClockLastsALongGameEvenIfItIsNeverReportedAgain() {
    ManagerSettings settings = told("timeout_match 60000");
    long spent = 0;
    for (int move = 0; move < 200; move++) {
      long millis = settings.limits(400 - 2 * move).millis();
      settings.spend(millis);
      spent += millis;
    }
    assertThat(spent).isBetween(50_000L, 60_000L);
  }

  @ParameterizedTest
  @CsvSource({"3000, 225", "3000, 400", "180000, 400"})
  void aReserveIsLeftWhenTheBoardIsFull(long clock, int points) {
    ManagerSettings settings = told("timeout_match " + clock);
    for (int empty = points; empty > 0; empty -= 2) {
      settings.note("time_left " + clock);
      clock -= settings.limits(empty).millis() + 3;
    }
    assertThat(clock).isGreaterThan(350);
  }

  @ParameterizedTest
  @CsvSource({
    "max_node 9000000",
    "max_depth 30",
    "timeout_match 0;time_left 2147483647;max_node 9"
  })
  void aLimitOnWorkWithNoClockIsTheOnlyLimit(String infos) {
    Limits limits = told(infos).limits(225);
    assertThat(limits.millis()).isGreaterThan(86_400_000);
    assertThat(limits.target().orElseThrow()).isGreaterThan(86_400_000);
  }

  @Test
  void aNewGameForgetsTheOldClockButNotOneSentForIt() {
    ManagerSettings settings = told("timeout_match 60000;time_left 100");
    settings.resetClock();
    assertThat(settings.limits(225).millis()).isZero();
    settings.spend(10);
    settings.resetClock();
    assertThat(settings.limits(225).millis()).isGreaterThan(5000);
  }

  @Test
  void theTableGrowsWithTheTimeForAMove() throws ManagerCommandException {
    assertThat(told("timeout_turn 1000").tableMegabytes(1)).isEqualTo(16);
    assertThat(told("timeout_turn 5000").tableMegabytes(1)).isEqualTo(128);
    assertThat(told("timeout_turn 120000").tableMegabytes(1))
        .isEqualTo(Math.min(600, ManagerSettings.largestTable()));
  }

  @Test
  void theTableLeavesRoomForTheJvm() throws ManagerCommandException {
    String limit = "max_memory " + (200 << 20);
    assertThat(told("timeout_turn 30000;" + limit).tableMegabytes(1)).isBetween(16, 64);
    assertThat(told("hash_size 524288;" + limit).tableMegabytes(1)).isBetween(16, 64);
    assertThat(told("hash_size 32768").tableMegabytes(1)).isEqualTo(32);
    assertThat(told("max_memory " + (128 << 20)).tableMegabytes(1)).isOne();
    assertThatThrownBy(() -> told(limit).tableMegabytes(64)).hasMessageContaining("238 MiB");
  }
}
