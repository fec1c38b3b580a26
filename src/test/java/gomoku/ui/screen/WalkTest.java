package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.terminal.Colours;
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
    TestWindow screen = new TestWindow(columns, rows, Colours.of(term, null));
    Desk desk = new Desk(Store.at(home), true, screen);
    desk.player.store().set(Setting.PAUSE, false);
    desk.menu();
    for (Walk.Step step : Walk.STEPS) {
      if (mouse) {
        click(screen, step);
      } else {
        screen.type(step.keys());
      }
      assertThat(desk.think().words())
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
    Desk desk = new Desk(Store.remote(home, 1000), false, new TestWindow());
    desk.player.store().set(Setting.PAUSE, false);
    TestWindow screen = desk.menu();
    List<String> special = List.of(Keys.ESC, Keys.ENTER, Keys.TAB, Keys.UP, Keys.LEFT, Keys.END);
    String letters = "wasd     urnmobcgyxp?!:,z1五";
    for (int step = 0; step < 1500 && screen.isRunning(); step++) {
      switch (random.nextInt(5)) {
        case 0 -> screen.type(special.get(random.nextInt(special.size())));
        case 1 -> screen.type(Emulator.clickAt(random.nextInt(80), random.nextInt(24)));
        default -> screen.type(String.valueOf(letters.charAt(random.nextInt(letters.length()))));
      }
      if (step % 25 == 0) {
        String drawnByChanges = screen.frame();
        assertThat(screen.type("\f").frame()).isEqualTo(drawnByChanges);
      }
    }
  }

  private static void click(TestWindow screen, Walk.Step step) {
    String label = step.label();
    if (step.isOnBoard()) {
      screen.clickPoints(label);
      return;
    }
    for (int part = 0; part < 3 && !screen.frame().contains(label); part++) {
      screen.click("[Tab] More");
    }
    screen.click(label);
  }
}
