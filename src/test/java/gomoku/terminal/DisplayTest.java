package gomoku.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DisplayTest {
  private static final Size SIZE = new Size(12, 3);
  private static final List<String> TEXTS = List.of("a", "bc d", " ", "─●", "五", "子棋", "é", "ñx");
  private static final List<Style> STYLES =
      List.of(Style.PLAIN, Style.PLAIN.bold(), Style.PLAIN.in(1).reversed(), Style.PLAIN.on(200));

  private final Emulator terminal = new Emulator(SIZE.columns(), SIZE.rows());
  private final Display display = new Display(terminal, SIZE);

  @Test
  void aRunOfChangesLeavesWhatItsLastFrameAloneWouldShow() throws IOException {
    for (int seed = 0; seed < 500; seed++) {
      Emulator fresh = new Emulator(SIZE.columns(), SIZE.rows());
      scribble(new Display(fresh, SIZE), seed);
      scribble(display, seed);
      assertThat(terminal.lines()).as("frame %d", seed).isEqualTo(fresh.lines());
    }
  }

  @Test
  void aWideCharacterThatLosesOneHalfIsGone() throws IOException {
    display.put(0, 0, 12, "五子棋", Style.PLAIN);
    display.put(1, 0, 12, "ab", Style.PLAIN);
    display.show();
    assertThat(terminal.lines().get(0)).isEqualTo(" ab 棋");
  }

  @Test
  void aStyleSendsOnlyWhatDiffersAndResetsToDropAnEffect() {
    Style red = Style.PLAIN.in(1);
    assertThat(red.codeAfter(Style.PLAIN.in(1))).isEmpty();
    assertThat(red.bold().underlined().codeAfter(red)).isEqualTo("\033[1;4m");
    assertThat(red.reversed().codeAfter(red.bold())).isEqualTo("\033[0;7;31m");
    assertThat(Style.PLAIN.on(7).codeAfter(red)).isEqualTo("\033[39;47m");
    assertThat(Style.PLAIN.in(8).on(255).codeAfter(red)).isEqualTo("\033[38;5;8;48;5;255m");
    assertThat(Style.PLAIN.inRgb(0, 0xFF8001).codeAfter(red))
        .isEqualTo("\033[38;2;0;0;0;48;2;255;128;1m");
    assertThat(Style.PLAIN.codeAfter(red)).isEqualTo("\033[0m");
  }

  private static void scribble(Display on, int seed) throws IOException {
    Random random = new Random(seed);
    on.blank();
    for (int count = 0; count < 12; count++) {
      on.put(
          random.nextInt(SIZE.columns()),
          random.nextInt(SIZE.rows()),
          SIZE.columns(),
          TEXTS.get(random.nextInt(TEXTS.size())),
          STYLES.get(random.nextInt(STYLES.size())));
    }
    on.show();
  }
}
