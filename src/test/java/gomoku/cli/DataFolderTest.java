package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,      XDG_DATA_HOME, '',         /me/.local/share/gomoku",
    "FreeBSD,    XDG_DATA_HOME, /data,      /data/gomoku",
    "Mac OS X,   XDG_DATA_HOME, /data,      /me/Library/Application Support/gomoku",
    "Windows 11, APPDATA,       D:/Roaming, D:/Roaming/gomoku",
    "Windows 11, GOMOKU_HOME,   '',         /me/AppData/Roaming/gomoku",
    "Windows 11, GOMOKU_HOME,   games,      games"
  })
  void theEnvironmentAloneNamesIt(String system, String variable, String value, String folder) {
    assertThat(DataFolder.name(system, "/me", Map.of(variable, value))).isEqualTo(folder);
  }
}
