package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.terminal.Capabilities;
import gomoku.terminal.Emulator;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Visits every screen, by keys alone and by mouse alone, on each size and kind of terminal. */
class WalkTest {
  private static final String CUT_HEADING = "-- [A-Z][\\w :]*\\.\\.\\.";

  @TempDir Path home;

  static Stream<Arguments> terminals() {
    return Stream.of(new int[] {80, 24}, new int[] {60, 20}, new int[] {200, 60})
        .flatMap(
            size ->
                Stream.of("xterm-256color", "screen", "vt100")
                    .flatMap(
                        term ->
                            Stream.of(true, false)
                                .map(mouse -> Arguments.of(size[0], size[1], term, mouse))));
  }

  @ParameterizedTest
  @MethodSource("terminals")
  void everyScreenCanBeReachedAndLeft(int columns, int rows, String term, boolean mouse) {
    TestWindow screen = new TestWindow(columns, rows, Capabilities.of(term, name -> null));
    TestPlayer user = new TestPlayer(Store.at(home), true, screen);
    user.player.store().set(Setting.PAUSE, false);
    screen.open(user.player, front -> {});
    for (Walk.Step step : Walk.STEPS) {
      if (mouse) {
        click(screen, step);
      } else {
        screen.type(step.keys());
      }
      assertThat(user.think().words())
          .as(step + "\n" + screen.frame())
          .contains(step.shows())
          .doesNotContainPattern(CUT_HEADING);
    }
    assertThat(screen.isRunning()).isFalse();
    assertThat(screen.terminal().isRestored()).isTrue();
  }

  @Test
  void noRunOfKeysAndClicksBreaksAScreenOrLeavesStaleCells() {
    Random random = new Random(1);
    TestPlayer user = new TestPlayer(Store.remote(home, 1000), false, new TestWindow());
    user.player.store().set(Setting.PAUSE, false);
    TestWindow screen = user.menu();
    List<String> special = List.of(Keys.ESC, Keys.ENTER, Keys.TAB, Keys.UP, Keys.LEFT, Keys.END);
    int compared = 0;
    String letters = "wasd     urnmobcgyxp?!:,z1=vqt五";
    for (int step = 0; step < 1500; step++) {
      if (!screen.isRunning()) {
        screen = new TestPlayer(user.player.store(), false, new TestWindow()).menu();
      }
      switch (random.nextInt(5)) {
        case 0 -> screen.type(special.get(random.nextInt(special.size())));
        case 1 -> screen.type(Emulator.clickAt(random.nextInt(80), random.nextInt(24)));
        default -> screen.type(String.valueOf(letters.charAt(random.nextInt(letters.length()))));
      }
      if (step % 25 == 0 && screen.isRunning()) {
        compared++;
        String drawnByChanges = screen.frame();
        assertThat(screen.type("\f").frame()).isEqualTo(drawnByChanges);
      }
    }
    assertThat(compared).isGreaterThan(50);
  }

  private static void click(TestWindow screen, Walk.Step step) {
    String label = step.label();
    if (step.isOnBoard()) {
      screen.clickPoints(label);
      return;
    }
    for (int part = 0; part < 3 && !screen.frame().contains(label); part++) {
      screen.click(screen.frame().contains("v down") ? "v down" : "tab more");
    }
    screen.click(label);
  }
}
