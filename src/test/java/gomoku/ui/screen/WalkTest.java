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
  /** What to press or else to click, and what then has to be on the screen. */
  private record Step(String keys, String label, String shows) {}

  private static final Step BACK_TO_MENU = new Step(Keys.ESC, "[Esc]", "[T]wo players");
  private static final Step HELP = new Step("?", "[?]Help", "[B] Browse moves");

  private static final List<Step> WALK =
      List.of(
          new Step("?", "[?] How to play", "A B C D E"),
          BACK_TO_MENU,
          new Step("z", "Pu[Z]zles", "Puzzle"),
          BACK_TO_MENU,
          new Step("g", "Pro[G]ress", "8 Dragon"),
          BACK_TO_MENU,
          new Step("e", "S[E]ttings", "Mouse"),
          new Step("s" + Keys.RIGHT, "Threat marks", "Threat marks < on"),
          BACK_TO_MENU,
          new Step("t", "[T]wo players", "Player x to move."),
          new Step(" ", "h8", "1 x H8"),
          new Step("u", "[U]ndo", "Taken back."),
          new Step("r", "[R]edo", "1 x H8"),
          new Step("w ", "h9", "2 o H9"),
          new Step("t", "hin[T]", "Hint:"),
          new Step("v", "sa[V]e", "Save as:"),
          new Step(Keys.ESC, "[Esc]", "Player x to move."),
          HELP,
          new Step("b", "[B] Browse", "Move 2 of 2"),
          new Step(Keys.LEFT, "[Left]", "Move 1 of 2"),
          new Step("p", "[P]lay on", "A new game from move 2."),
          HELP,
          new Step("g", "[G] Give up", "Give up this game?"),
          new Step("y", "[Y]es", "resigned"),
          new Step("e", "R[E]view", "Who was ahead"),
          new Step(Keys.ESC, "[Esc]", "resigned"),
          new Step("n", "[N] Rematch", "A rematch"),
          new Step("o", "[O]pen", "Saved games"),
          new Step("b", "[B]rowse files", "Open a file"),
          new Step(Keys.ESC, "[Esc]", "Saved games"),
          new Step(Keys.ESC, "[Esc]", "A rematch"),
          new Step("m", "[M]enu", "[C]ontinue"),
          new Step("p", "[P]lay the computer", "Your move."),
          new Step(" ", "h8", "Fox played"),
          HELP,
          new Step("q", "[Q] Quit", "Quit Gomoku?"),
          new Step("y", "[Y]es", ""));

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
    for (Step step : WALK) {
      if (mouse) {
        click(screen, step.label());
      } else {
        screen.type(step.keys());
      }
      assertThat(desk.think().words()).as(step + "\n" + screen.frame()).contains(step.shows());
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

  private static void click(TestWindow screen, String label) {
    if (label.matches("[a-z]\\d+")) {
      screen.clickPoints(label);
      return;
    }
    for (int part = 0; part < 3 && !screen.frame().contains(label); part++) {
      screen.click("[Tab] More");
    }
    screen.click(label);
  }
}
