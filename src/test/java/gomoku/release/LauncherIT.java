package gomoku.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launchers in a bare checkout, with stand-ins for Java and Maven that say what they get. */
class LauncherIT {
  private static final String START = "unset JAVA_HOME; PATH=$PWD/path:$PATH; ";

  @TempDir Path folder;

  @BeforeEach
  void makeCheckout() throws IOException {
    String project = "'" + Path.of("").toAbsolutePath() + "'";
    Shell.run(
        folder,
        "mkdir -p path 'a b/src/main' 'a b/src/tools' && cd 'a b' && touch pom.xml src/main/A"
            + " && cp -R %s/bin . && cp -R %1$s/src/build src".formatted(project)
            + " && touch -t 200001010000 pom.xml src/main src/tools src/main/A");
    java("17.0.2");
    program("mvn", "echo noise; echo >> ../builds; sleep 1; touch target/gomoku.jar");
  }

  private void java(String version) throws IOException {
    program(
        "java",
        "[ \"$1\" = -version ] && echo 'openjdk version \"%s\"' >&2 || echo \"$@\""
            .formatted(version));
  }

  private void program(String name, String body) throws IOException {
    Path file = Files.writeString(folder.resolve("path/" + name), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Shell run(String command) throws IOException {
    return Shell.run(folder, START + command);
  }

  @Test
  void itBuildsOnFirstUseAndAfterAChangeAndSaysSoOnlyOnStandardError() throws IOException {
    Shell first = run("'a b/bin/gomoku' show '*'");
    assertThat(first.err()).contains("building");
    assertThat(first.out()).hasLineCount(1).endsWith("a b/target/gomoku.jar show *\n");
    assertThat(run("'a b/bin/gomoku'").err()).isEmpty();
    assertThat(run("sleep 1; rm 'a b/src/main/A'; 'a b/bin/gomoku'").err()).contains("building");
  }

  @Test
  void twoEnginesStartedTogetherBuildOnce() throws IOException {
    Shell both = run("'a b/bin/pbrain-gomoku' & 'a b/bin/pbrain-gomoku'; wait");
    assertThat(both.out().lines()).hasSize(2).allMatch(line -> line.endsWith("gomoku.jar engine"));
    assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);
  }

  /** The least that a JVM accepts for these depends on the processor and its page size. */
  @Test
  void aServerLeavesTheSizeOfStacksToTheJvm() throws IOException {
    assertThat(run("'a b/bin/gomoku' serve").out())
        .endsWith("serve\n")
        .doesNotContain("-Xss", "Stack");
  }

  @Test
  void aFailedBuildShowsItsLog() throws IOException {
    program("mvn", "echo 'A.java: no such symbol'; exit 1");
    Shell failed = run("'a b/bin/gomoku'");
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("no such symbol", "build.log");
    assertThat(failed.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1.8.0_402, '',                Java 1.8.0_402 is too old",
    "11.0.2,    '',                Java 11.0.2 is too old",
    "17,        PATH=/nowhere,     Java was not found",
    "17,        JAVA_HOME=/nowhere, JAVA_HOME is /nowhere"
  })
  void withNoFitJavaItSaysWhatToInstall(String version, String setting, String cause)
      throws IOException {
    java(version);
    Shell refused = run(setting + " 'a b/bin/gomoku'");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).hasLineCount(1).contains(cause, "Install Java 17");
  }

  @Test
  void everyScriptPassesShellCheck() throws IOException {
    Shell.assumeInstalled("shellcheck");
    assertThat(
            Shell.run(
                Path.of("."),
                "shellcheck -x bin/gomoku bin/pbrain-gomoku bin/gomoku-tools src/build/*.sh .ci/run"))
        .isEqualTo(new Shell(0, "", ""));
  }
}
