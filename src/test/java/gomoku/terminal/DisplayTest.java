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
  void aStyleSendsOnlyWhatDiffersAndResetsToDropAnEffect() throws IOException {
    Style red = Style.PLAIN.in(1);
    assertThat(codeBetween(red, Style.PLAIN.in(1))).isEmpty();
    assertThat(codeBetween(red, red.bold().underlined())).isEqualTo("\033[1;4m");
    assertThat(codeBetween(red.bold(), red.reversed())).isEqualTo("\033[0;7;31m");
    assertThat(codeBetween(red, Style.PLAIN.on(7))).isEqualTo("\033[39;47m");
    assertThat(codeBetween(red, Style.PLAIN.in(8).on(255))).isEqualTo("\033[38;5;8;48;5;255m");
    assertThat(codeBetween(red, Style.PLAIN.inRgb(0, 0xFF8001)))
        .isEqualTo("\033[38;2;0;0;0;48;2;255;128;1m");
    assertThat(codeBetween(red, Style.PLAIN)).isEqualTo("\033[0m");
  }

  @Test
  void aNewFrameSendsOnlyTheCellsThatChanged() throws IOException {
    display.put(0, 1, 12, "five 五 row", Style.PLAIN);
    display.show();
    int sent = terminal.output().length();
    display.blank();
    display.put(0, 1, 12, "Five 五 roW", Style.PLAIN);
    display.show();
    assertThat(terminal.output().substring(sent)).isEqualTo("\033[2;1HF\033[9CW");
  }

  @Test
  void aMarkedLetterTakesOneColumnAndAnEmojiTwo() throws IOException {
    assertThat(display.put(0, 0, 12, "q\u0301😀x", Style.PLAIN)).isEqualTo(4);
    display.show();
    assertThat(terminal.output()).endsWith("q\u0301\033[1;2H😀\033[1;4Hx");
  }

  @Test
  void theCaretIsPlacedLastAndOnlyForItsFrame() throws IOException {
    display.put(0, 0, 12, "abc", Style.PLAIN);
    display.caret(99, 1);
    display.show();
    assertThat(terminal.output()).endsWith("abc\033[2;12H");
    assertThat(terminal.has(25)).isTrue();
    display.blank();
    display.show();
    assertThat(terminal.has(25)).isFalse();
  }

  private static String codeBetween(Style first, Style second) throws IOException {
    Emulator seen = new Emulator(SIZE.columns(), SIZE.rows());
    Display on = new Display(seen, SIZE);
    on.put(0, 0, 12, "<", first);
    on.put(1, 0, 12, ">", second);
    on.show();
    return seen.output().substring(seen.output().indexOf('<') + 1, seen.output().indexOf('>'));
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
