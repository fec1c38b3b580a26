package gomoku.tools.release;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScreenshotTest {
  @Test
  void blocksAreShapesAndTextStaysText() {
    assertThat(Screenshot.svg("\033[38;2;1;2;3;48;5;179m▀\033[0;1m<\n", false))
        .contains("<path fill=\"#010203\" d=\"M14 14h5v10h-5zM19 14h5v10h-5z\"/>")
        .contains("<path fill=\"#d7af5f\" d=\"M14 14h10v20h-10z\"/>")
        .contains("class=\"b\">&lt;</text>");
  }
}
