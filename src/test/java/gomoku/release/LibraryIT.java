package gomoku.release;

import static gomoku.terminal.Pty.quote;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryIT {
  /** The jar is copied away from lib/, since the library is said to need no other. */
  @Test
  void theManualsExampleCompilesAndPrintsWhatTheManualSays(@TempDir Path folder)
      throws IOException {
    String page = Files.readString(Path.of("docs/library.md"));
    Files.writeString(folder.resolve("Example.java"), block(page, "java"));
    Files.copy(Path.of("target/gomoku.jar"), folder.resolve("gomoku.jar"));
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    assertThat(Shell.run(folder, quote(java) + " -cp gomoku.jar Example.java"))
        .isEqualTo(new Shell(0, block(page, "text"), ""));
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }
}
