package gomoku.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServiceUnitTest {
  @TempDir private Path folder;

  @Test
  void theManualsUnitPassesSystemdsCheck() throws IOException {
    Shell.assumeInstalled("systemd-analyze");
    // The program has to exist, so this checkout's launcher stands in for the installed one.
    Path launcher = Files.createDirectory(folder.resolve("bin")).resolve("gomoku");
    Files.copy(Path.of("bin/gomoku"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    String unit =
        Files.readString(Path.of("docs/server.md"))
            .replaceFirst("(?s).*?```ini\n(.*?)```.*", "$1")
            .replace("/opt/gomoku", folder.toString());

    assertThat(verify(unit)).isEqualTo(new Shell(0, "", ""));
    assertThat(verify(unit.replace("Restart=", "Restarts=")).err()).contains("Restarts");
  }

  private Shell verify(String unit) throws IOException {
    Files.writeString(folder.resolve("gomoku.service"), unit);
    return Shell.run(folder, "systemd-analyze verify ./gomoku.service");
  }
}
