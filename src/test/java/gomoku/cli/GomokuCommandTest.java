package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomokuCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String arguments) {
    return Main.run(arguments.split(" "), new PrintWriter(out), new PrintWriter(err));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--size 4 | from 5 to 19",
        "--size 20 | from 5 to 19",
        "--size 99999999999999999999 | from 5 to 19",
        "--size big | from 5 to 19",
        "--level 9 | from 1 to 8",
        "--ai-depth -1 | from 1 to 30",
        "--ai-time 0 | from 1 to 86400000",
        "--threads 0 | from 1 to 64",
        "analyze --memory 0 | from 1 to 8192",
        "--seed x | a whole number",
        "--rule go | freestyle, standard, renju",
        "--first me | human, ai, random",
        "--level 2 --ai-depth 2 | not both",
        "--load a --continue | not both",
        "--two-players --level 2 | has no computer",
        "--names Ann,Bo --level 2 | has no computer",
        "--names Ann | such as Ann,Bo",
        "--clock 5 | such as 5+3",
        "--clock 0+5 | above 0",
        "--clock 1441+0 | up to 1440",
        "--opening rif2 | swap2, swap, pro, long-pro",
        "--opening pro --swap2 | not both",
        "--opening long-pro --size 8 | size 9 or more",
        "--opening rif --size 19 | Renju on 15x15",
        "--opening taraguchi10 --rule standard | Renju on 15x15",
        "--game 2 | needs --load",
        "--sise 9 | --size",
        "shwo | show",
        "game.sgf | --load game.sgf",
        "@flags | Unexpected",
        "--size \u001b[2J\u009bx | from 5 to 19"
      })
  void badUsageExitsTwoWithTheCureInTwoCleanLines(String arguments, String cure) {
    assertThat(run(arguments)).isEqualTo(2);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains(cure).hasLineCount(2).doesNotContain("\u001b", "\u009b");
  }

  @Test
  void theHelpHasEveryCommandAndExamplesThatParse() {
    assertThat(run("--help")).isZero();
    assertThat(out.toString().lines()).allMatch(line -> line.length() <= 80);
    assertThat(out.toString()).contains("  show ", "  review ", "  puzzle ");
    assertThat(out.toString().lines().filter(line -> line.startsWith("  gomoku --")))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            line -> {
              String[] args = line.substring("  gomoku ".length()).split("  ")[0].split(" ");
              assertThat(Main.commandLine(args).parseArgs(args).matchedOptions()).isNotEmpty();
            });
  }

  @Test
  void aGameLoadsNoSubcommandAndASubcommandOnlyItself() {
    assertThat(Subcommands.neededFor(new String[] {"--size", "19"})).isEmpty();
    assertThat(Subcommands.neededFor(new String[] {"show", "-"}))
        .containsExactly(ShowCommand.class);
  }

  @Test
  void aFailureIsOneOrTwoLinesAndExitsOne() {
    assertThat(Errors.report(new AccessDeniedException("a.sgf"), new PrintWriter(err))).isOne();
    assertThat(Errors.report(new IllegalStateException("a\nb\nc"), new PrintWriter(err))).isOne();
    assertThat(err.toString()).startsWith("gomoku: a.sgf: permission denied.").hasLineCount(3);
  }
}
