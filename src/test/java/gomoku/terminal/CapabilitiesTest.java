package gomoku.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitiesTest {
  @ParameterizedTest
  @CsvSource({
    "xterm-256color, LANG=en_GB.UTF-8, FULL, true",
    "xterm-256color, COLORTERM=truecolor LC_CTYPE=C.utf8 LANG=C, TRUE, true",
    "xterm-kitty, LC_ALL=C LANG=en_GB.UTF-8, TRUE, false",
    "xterm-kitty, NO_COLOR=1 COLORTERM=24bit LC_ALL= LANG=C.UTF-8, NONE, true",
    "xterm, LANG=de_DE.ISO-8859-1, BASIC, false",
    "xterm, HOME=/, BASIC, true",
    "vt100, HOME=/, NONE, false"
  })
  void followTheEnvironment(String term, String variables, Colours colours, boolean unicode) {
    Map<String, String> set =
        Stream.of(variables.split(" "))
            .map(each -> each.split("=", -1))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    assertThat(Capabilities.of(term, set::get)).isEqualTo(new Capabilities(colours, unicode));
  }
}
