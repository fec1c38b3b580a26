package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.store.Result;
import gomoku.store.Setting;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenusTest {
  @TempDir Path home;

  @Test
  void theChoicesForTheNextGameLast() {
    new TestPlayer(home).menu().type("p" + Keys.TAB + "dsaassdds ");
    TestWindow later = new TestPlayer(home).menu().type("p");
    assertThat(later.frame()).contains("4 Badger", "13 x 13", "Renju", "Swap2");
    assertThat(later.type("p").frame()).contains("13x13  Renju", "Badger", "place stone 1 of 3");
  }

  @Test
  void theArrowsOfAChoiceCanBeClicked() {
    TestWindow screen = new TestPlayer(home).menu().type("p");
    assertThat(screen.click("< 3 Fox").frame()).contains("2 Rabbit");
    assertThat(screen.click("2 Rabbit").frame()).contains("3 Fox");
  }

  @Test
  void aSettingTakesEffectAtOnceAndLasts() {
    TestWindow screen = new TestPlayer(home).menu().type("e");
    assertThat(screen.terminal().has(1000)).isTrue();
    assertThat(screen.click("Theme").click("Mouse").terminal().has(1000)).isFalse();
    assertThat(new TestPlayer(home).player.store().get(Setting.THEME)).isEqualTo("stones");
  }

  @Test
  void progressShowsResultsAndStartsAGame() {
    TestPlayer user = new TestPlayer(home);
    user.player.store().update(old -> old.withResult("helped", 3, Result.HELPED).withSolved(1));
    for (String game : new String[] {"a", "b", "c"}) {
      user.player.store().update(old -> old.withResult(game, 3, Result.WON));
    }
    assertThat(user.menu().type("g").words())
        .containsPattern("3 Fox \\d+ \\*\\*\\. 0/2 0/3 3 1 - -")
        .contains("Puzzles solved: 1.");
    assertThat(user.screen.click("4  Badger").frame()).contains("Badger (level 4 of 8)");
  }

  @Test
  void aDamagedSettingsFileIsReportedOnTheFirstScreen() throws IOException {
    new TestPlayer(home).player.store().set(Setting.BELL, true);
    try (var files = Files.list(home)) {
      Path settings =
          files
              .filter(
                  it ->
                      it.getFileName().toString().startsWith("settings")
                          && !it.toString().endsWith("lock"))
              .findFirst()
              .orElseThrow();
      Files.writeString(settings, "\0\0\0");
    }
    TestPlayer user = new TestPlayer(home);
    assertThat(user.screen.open(user.player, front -> {}).words()).contains("damaged");
  }
}
