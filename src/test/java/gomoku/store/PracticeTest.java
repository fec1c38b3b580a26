package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
  private static final LocalDate DAY = LocalDate.of(2027, 2, 28);

  @TempDir Path home;

  @Test
  void versionOneOpensWholeAndKeepsWhatItDoesNotKnow() throws IOException {
    Path file = home.resolve("practice.properties");
    try (InputStream in = PracticeTest.class.getResourceAsStream("v1/practice.properties")) {
      Files.copy(in, file);
    }
    Store.at(home).updatePractice(old -> old.withLesson("swap2"));
    Practice practice = Store.at(home).practice();
    assertThat(practice.rating().rounded()).isEqualTo(913);
    assertThat(practice.failed()).containsExactly(42, 10007);
    assertThat(practice.dueAgain()).containsExactly(42);
    assertThat(practice.streak(DAY)).isEqualTo(3);
    assertThat(practice.bestRush()).isEqualTo(11);
    assertThat(practice.lessons()).containsExactlyInAnyOrder("five", "four", "swap2");
    assertThat(practice.losses()).containsExactly("stop-a-fork", "which-end");
    assertThat(file).content().contains("later=kept");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rating=900",
        "rating=NaN,1,1",
        "failed=7",
        "daily=soon",
        "streak=x",
        "tried=1e9",
        "rush=",
        "schedules=1001:2",
        "schedules=1001:2@soon",
        "repeated-on=1",
        "losses=1"
      })
  void aDamagedFileIsSetAside(String line) throws IOException {
    Files.writeString(home.resolve("practice.properties"), line + "\nversion=1\n");
    Store store = Store.at(home);
    assertThat(store.practice().rating().rounded()).isEqualTo(500);
    assertThat(store.takeNotices()).singleElement().asString().contains("practice.damaged");
  }

  @Test
  void aStreakGrowsOnceADayAndOutlastsOneDayOff() {
    Practice two =
        Store.none()
            .practice()
            .withDailyDone(DAY)
            .withDailyDone(DAY)
            .withDailyDone(DAY.plusDays(1));
    assertThat(two.withDailyDone(DAY.plusDays(3)).streak(DAY.plusDays(3))).isEqualTo(3);
    assertThat(two.streak(DAY.plusDays(4))).isZero();
    assertThat(two.withDailyDone(DAY.plusDays(4)).streak(DAY.plusDays(4))).isOne();
  }

  @Test
  void aGameThatIsReviewedTwiceIsOneLoss() {
    assertThat(Store.none().practice().withLoss(-7, "which-end").withLoss(-7, "which-end").losses())
        .hasSize(1);
  }

  @Test
  void noFailedPuzzleIsForgotten() {
    Practice practice = Store.none().practice();
    for (int id = 1; id <= 250; id++) {
      practice = practice.withTried(id, false);
    }
    assertThat(practice.failed()).hasSize(250);
  }
}
