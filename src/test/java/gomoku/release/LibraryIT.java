package gomoku.release;

import static gomoku.terminal.Pty.quote;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LibraryIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(java|text)\n(.*?)```");

  /** Each program on the page, and the text that follows it. */
  static Stream<Arguments> examples() throws IOException {
    List<MatchResult> blocks =
        BLOCK.matcher(Files.readString(Path.of("docs/library.md"))).results().toList();
    return IntStream.range(0, blocks.size())
        .filter(index -> blocks.get(index).group(1).equals("java"))
        .mapToObj(index -> arguments(blocks.get(index).group(2), blocks.get(index + 1).group(2)));
  }

  /** The jar is copied away from lib/, since the library is said to need no other. */
  @ParameterizedTest(name = "example {index}")
  @MethodSource("examples")
  void eachExampleCompilesAndPrintsWhatTheManualSays(
      String program, String output, @TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("Example.java"), program);
    Files.copy(Path.of("target/gomoku.jar"), folder.resolve("gomoku.jar"));
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    assertThat(Shell.run(folder, quote(java) + " -cp gomoku.jar Example.java"))
        .isEqualTo(new Shell(0, output, ""));
  }
}
