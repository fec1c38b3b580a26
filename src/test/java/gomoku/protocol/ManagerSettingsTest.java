package gomoku.protocol;

import static org.assertj.core.api.Assertions.assertThat;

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
    "timeout_match 60000,                            5000, 15000"
  })
  void aMoveEndsWithinEveryLimit(String infos, long least, long most) {
    assertThat(told(infos).limits().millis()).isBetween(least, most);
  }

  @Test
  void aClockLastsALongGameEvenIfItIsNeverReportedAgain() {
    ManagerSettings settings = told("timeout_match 60000");
    long spent = 0;
    for (int move = 0; move < 200; move++) {
      long millis = settings.limits().millis();
      settings.spend(millis);
      spent += millis;
    }
    assertThat(spent).isBetween(50_000L, 60_000L);
  }

  @Test
  void theTableLeavesRoomForTheJvm() {
    assertThat(told("timeout_turn 30000;max_memory " + (200 << 20)).tableMegabytes(1))
        .isBetween(16, 64);
    assertThat(told("max_memory 1").tableMegabytes(1)).isEqualTo(1);
  }
}
