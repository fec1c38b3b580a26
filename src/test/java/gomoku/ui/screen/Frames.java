package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whole frames kept as files. Run with {@code -Dgomoku.redraw=true} to rewrite them. */
final class Frames {
  private static final Path FOLDER = Path.of("src/test/resources/gomoku/ui/screen");

  private Frames() {}

  static void assertShows(TestWindow screen, String name) throws IOException {
    Path file = FOLDER.resolve(name + ".txt");
    if (Boolean.getBoolean("gomoku.redraw")) {
      Files.writeString(file, screen.frame());
    }
    assertThat(screen.frame()).isEqualToNormalizingNewlines(Files.readString(file));
  }
}
