package gomoku.ui.screen;

import static gomoku.ui.screen.Frames.assertShows;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Rule;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.terminal.Colours;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LayoutTest {
  private static final String WON = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"15, 80, 24", "19, 80, 24", "9, 80, 24", "15, 60, 20", "15, 40, 22", "15, 120, 40"})
  void aGameFitsItsTerminal(int size, int columns, int rows) throws IOException {
    TestWindow screen = new TestPlayer(home).played(size, Rule.FREESTYLE, "e5 f6 e6 g7");
    screen.resize(1, 1).resize(columns, rows).type("!" + Keys.DOWN + Keys.DOWN);
    assertShows(screen, "game-" + size + "-at-" + columns + "x" + rows);
  }

  @Test
  void twentyByTwentyFitsByDroppingTheBorder() throws IOException {
    TestPlayer user = new TestPlayer(home);
    user.start(TestPlayer.twoPlayers(15, Rule.FREESTYLE));
    assertShows(user.command("(;GM[4]SZ[20];B[jj];W[tt])"), "game-20-at-80x24");
  }

  @Test
  void theStartMenu() throws IOException {
    assertShows(new TestPlayer(home).menu(), "menu");
  }

  @Test
  void theGameOverPanel() throws IOException {
    assertShows(new TestPlayer(home).played(15, Rule.FREESTYLE, WON), "game-over");
  }

  @Test
  void theHelp() throws IOException {
    assertShows(new TestPlayer(home).start(TestPlayer.against(1)).type("?"), "help");
  }

  @Test
  void aGameGoesOnThroughAnyResize() {
    TestWindow screen = new TestPlayer(home).played(15, Rule.FREESTYLE, "h8");
    String before = screen.frame();
    assertThat(screen.resize(480, 154).frame()).contains("[x]");
    assertThat(screen.resize(40, 12).words()).contains("Enlarge the window to 40x18");
    assertThat(screen.type(" ").resize(1, 1).resize(80, 24).frame()).isEqualTo(before);
    assertThat(screen.clickPoints("a1").frame()).contains("2 o A1");
  }

  @Test
  void noScreenFailsAtAnySize() {
    TestWindow screen =
        new TestPlayer(Store.none(), true, new TestWindow()).played(5, Rule.RENJU, WON);
    for (String way : new String[] {"", "?", "b", "o", "ob", ",", ":", "v", "q", "m", "g"}) {
      String before = screen.type(way).frame();
      for (int columns : new int[] {2, 39, 40, 47, 58, 73}) {
        IntStream.of(1, 11, 12, 14, 17, 21).forEach(rows -> screen.resize(columns, rows));
      }
      assertThat(screen.resize(80, 24).frame()).isEqualTo(before);
      screen.type(Keys.ESC).type(Keys.ESC);
    }
  }

  @ParameterizedTest
  @CsvSource({"5, 80, 24", "15, 80, 24", "19, 80, 24", "15, 60, 20", "19, 200, 60"})
  void aClickLandsOnThePointUnderIt(int size, int columns, int rows) {
    TestPlayer user =
        new TestPlayer(Store.none(), true, new TestWindow(columns, rows, Colours.FULL));
    TestWindow screen = user.start(TestPlayer.twoPlayers(size, Rule.FREESTYLE));
    char last = (char) ('a' + size - 1);
    for (String point : new String[] {"a1", last + "1", "a" + size, "" + last + size, "c2"}) {
      assertThat(screen.clickPoints(point).frame()).containsIgnoringCase("played " + point + ".");
    }
  }

  @ParameterizedTest
  @EnumSource(Colours.class)
  void everyAsciiThemeShowsTheSameCharactersInColoursThatTheTerminalHas(Colours colours) {
    String expected = finished(Colours.NONE, "plain").frame();
    for (String theme : List.of("classic", "wood", "colour-blind", "plain")) {
      TestWindow screen = finished(colours, theme);
      assertThat(screen.frame()).isEqualTo(expected);
      String sent = screen.terminal().output();
      assertThat(sent.contains("38;5;"))
          .isEqualTo(colours.compareTo(Colours.FULL) >= 0 && !theme.equals("plain"));
      if (colours == Colours.NONE) {
        assertThat(sent).doesNotContainPattern("[\\[;][349]\\d(;[\\d;]*)?m");
      }
    }
  }

  @Test
  void noThemeSetsTextInAColourThatALightOrDarkBackgroundWouldHide() {
    for (String theme : new String[] {"classic", "colour-blind"}) {
      assertThat(finished(Colours.BASIC, theme).terminal().output())
          .doesNotContainPattern("[\\[;](30|33|34|37|4[0-8])(;[\\d;]*)?m");
    }
  }

  @ParameterizedTest
  @CsvSource({"classic, 15", "classic, 19", "wood, 15", "classic, 9"})
  void aCursorMoveCostsAboutAHundredBytesOrLess(String theme, int size) {
    TestPlayer user = new TestPlayer(home);
    user.player.store().set(Setting.THEME, theme);
    TestWindow screen = user.played(size, Rule.FREESTYLE, "e5 f6 e6 f5");
    for (char key : "wwwwaaaassssdddd".toCharArray()) {
      int before = screen.terminal().bytes();
      int cost = screen.type(String.valueOf(key)).terminal().bytes() - before;
      assertThat(cost).isBetween(1, theme.equals("wood") || size == 9 ? 125 : 85);
    }
  }

  private static TestWindow finished(Colours colours, String theme) {
    TestPlayer user = new TestPlayer(Store.none(), true, new TestWindow(80, 24, colours));
    user.player.store().set(Setting.THEME, theme);
    return user.played(15, Rule.FREESTYLE, WON);
  }
}
