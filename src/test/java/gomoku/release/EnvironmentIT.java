package gomoku.release;

import static gomoku.terminal.Pty.quote;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.terminal.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real launchers and the real game, in the odd surroundings that people have. */
class EnvironmentIT {
  /** Makes été.sgf and names it, in a way that owes nothing to the locale of this test. */
  private static final String FRENCH =
      "name=$(printf '\\303\\251t\\303\\251.sgf'); echo '(;GM[4];B[hh])' > $name; ";

  @TempDir Path folder;

  @BeforeEach
  void install() throws IOException {
    Path target = Path.of("target").toAbsolutePath();
    run(
        "cp -R %s/../bin %1$s/gomoku.jar %1$s/*-tools.jar %1$s/lib %1$s/tools ."
            .formatted(quote(target)));
  }

  private Shell run(String command) throws IOException {
    return Shell.run(folder, "export GOMOKU_HOME=home; " + command);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--plain", "engine", "puzzle"})
  void closedInputIsTheEndOfInput(String arguments) throws IOException {
    Shell closed = run("bin/gomoku " + arguments + " <&-");
    assertThat(closed.status()).isZero();
    assertThat(closed.err()).isEmpty();
    assertThat(closed.out().lines()).hasSizeLessThan(30).noneMatch(it -> it.contains("UNKNOWN"));
    assertThat(folder.resolve("home/games")).doesNotExist();
  }

  @Test
  void closedOutputsStopNothing() throws IOException {
    assertThat(run("echo h8 | bin/gomoku --two-players >&- 2>&-").status()).isZero();
    assertThat(folder.resolve("home/games").toFile().list()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC",
        "JDK_JAVA_OPTIONS=-XX:+UseParallelGC",
        "_JAVA_OPTIONS=-Xmx24m",
        "GOMOKU_OPTS='-XX:+UseG1GC -Xmx24m'"
      })
  void theUsersOptionsForTheJvmWinWithNoNotice(String setting) throws IOException {
    assertThat(run("echo START 15 | " + setting + " bin/pbrain-gomoku"))
        .isEqualTo(new Shell(0, "OK\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "LC_ALL=xx_YY.UTF-8"})
  void aFileNameWorksInAnyLocale(String setting) throws IOException {
    Shell shown = run(FRENCH + setting + " bin/gomoku show $name");
    assertThat(shown.status()).as(shown.err()).isZero();
    assertThat(shown.out()).contains("(x)");
  }

  @Test
  void withoutTheLauncherSuchANameGetsTheCure() throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux"), "Only Linux minds the locale");
    Shell refused = run(FRENCH + "LC_ALL=C " + Pty.gomoku("show $name"));
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).contains("file name", "LC_ALL=C.UTF-8").doesNotContain("Exception");
  }

  @Test
  void aChainOfLinksNeedsOnlyAPlainReadlink() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("old")).resolve("readlink"),
        "#!/bin/sh\n[ \"$1\" != -f ] || exit 1\nPATH=${PATH#*:} exec readlink \"$@\"\n");
    String links = "chmod +x old/*; ln -s ../bin/%s old/link; ln -s old/link start; ";
    for (String launcher : new String[] {"gomoku", "pbrain-gomoku", "gomoku-tools"}) {
      Shell help =
          run(links.formatted(launcher) + "PATH=$PWD/old:$PATH ./start --help; rm start old/link");
      assertThat(help.err()).isEmpty();
      assertThat(help.out())
          .contains("Usage: " + launcher.replace("pbrain-gomoku", "gomoku engine"));
    }
  }

  @Test
  void progressInAFileIsPlainLines() throws IOException {
    Shell played = run("bin/gomoku-tools selfplay --games 2 --nodes 50 games.txt");
    assertThat(played.err()).matches("(Self-play: \\d of 2 in \\d+ s\n)+").contains("2 of 2");
  }

  @Test
  void bytecodeIsVerified() throws IOException {
    Shell started = run("GOMOKU_OPTS=-Xlog:verification bin/gomoku --version");
    assertThat(started.out()).contains("Verifying class gomoku.cli.Main");
  }

  @Test
  void aGameOnPipesUnpacksNoNativeLibrary() throws IOException {
    Shell played = run("echo quit | GOMOKU_OPTS=-Xlog:class+load:file=classes bin/gomoku --size 9");
    assertThat(played.status()).isZero();
    assertThat(run("cat classes").out()).contains("TerminalBuilder").doesNotContain("JLineNative");
  }
}
