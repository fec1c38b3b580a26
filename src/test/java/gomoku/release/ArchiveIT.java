package gomoku.release;

import static gomoku.terminal.Pty.quote;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.terminal.Pty;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archives as a stranger meets them: unpacked in a folder with a space, and run by a link. */
class ArchiveIT {
  private static final String NAME = System.getProperty("gomoku.archive", "");

  @TempDir Path folder;

  private Path unpack(String suffix) throws IOException {
    assumeTrue(!NAME.isEmpty(), "It needs the archives, which -Dquick leaves out");
    Path games = Files.createDirectory(folder.resolve("my games"));
    assertThat(Shell.run(games, "tar -xzf " + quote(archive(suffix + ".tar.gz"))).status())
        .isZero();
    assertThat(games.toFile().list()).containsExactly(NAME);
    Path top = games.resolve(NAME);
    Files.createSymbolicLink(folder.resolve("gomoku"), top.resolve("bin/gomoku"));
    Files.createSymbolicLink(folder.resolve("pbrain-gomoku"), top.resolve("bin/pbrain-gomoku"));
    return top;
  }

  private static Path archive(String suffix) {
    return Path.of("target", NAME + suffix).toAbsolutePath();
  }

  @ParameterizedTest
  @ValueSource(strings = {"java.home", "gomoku.java25"})
  void thePlainArchiveWorksWithNoWarning(String property) throws IOException {
    String java = System.getProperty(property, "");
    assumeTrue(!java.isEmpty(), "It needs -D" + property + ", the folder of that Java");
    playAndServe(unpack(""), java);
  }

  @Test
  void theArchiveWithJavaNeedsNoOther() throws IOException {
    assumeTrue(Boolean.getBoolean("gomoku.jlink"), "It needs the archive that -Pjlink builds");
    playAndServe(unpack("-with-java"), "/no/java");
  }

  private void playAndServe(Path top, String java) throws IOException {
    String start =
        "cd %s; export JAVA_HOME=%s GOMOKU_HOME=home; ".formatted(quote(folder), quote(java));
    try (Pty game = new Pty(80, 24, Map.of(), start + "./gomoku --size 19 --ai-depth 4 2> err")) {
      game.await("Your move.").type(" ").await("2 o ");
      game.await("the class-data archive", () -> classData(top, ".label").size() == 1).type("qy");
      assertThat(game.exit()).isZero();
    }
    assertThat(folder.resolve("err")).isEmptyFile();

    // With -Xshare:on the JVM would refuse to start from class data that does not fit.
    String strict = "GOMOKU_OPTS='-Xshare:on -XX:+PrintCommandLineFlags' ./gomoku --version";
    assertThat(Shell.run(folder, start + strict).out()).contains("SharedArchiveFile=", "\ngomoku ");
    Path classData = classData(top, ".jsa").get(0).toPath();
    Files.delete(classData);
    Files.writeString(classData, "not class data");
    Shell engine = Shell.run(folder, start + "printf 'START 20\\nBEGIN\\n' | ./pbrain-gomoku");
    assertThat(engine.out()).matches("OK\\R(MESSAGE.*\\R)*\\d+,\\d+\\R");
    assertThat(engine.err()).isEmpty();

    Files.writeString(folder.resolve("games.rif"), "<game><move>h8 i9</move></game>");
    Shell database =
        Shell.run(folder, start + "./gomoku db import games.rif && ./gomoku db search --moves h8");
    assertThat(database.out()).contains("Added 1 game", "I9");
    assertThat(database.err()).isEmpty();

    Shell.assumeInstalled("ssh");
    try (Pty server = new Pty(200, 24, Map.of(), start + "./gomoku serve --port 0")) {
      String screen = server.await("ssh -p ").await("--host").terminal().text();
      String ssh =
          "ssh -F none -p %s -o PubkeyAuthentication=no -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=known"
              .formatted(screen.replaceFirst("(?s).*ssh -p (\\d+).*", "$1"));
      try (Pty guest = new Pty(80, 24, Map.of(), start + ssh + " -t ann@127.0.0.1 -- --level 1")) {
        guest.await("Your move.").type(" ").await("2 o ");
      }
      assertThat(Shell.run(folder, ssh + " ann@127.0.0.1 ratings").out())
          .contains("No rated games");
      assertThat(folder.resolve("home/server/club.sqlite")).isNotEmptyFile();
      assertThat(server.terminal().text()).doesNotContainIgnoringCase("warning");
    }
  }

  private static List<File> classData(Path top, String suffix) {
    return Arrays.asList(top.toFile().listFiles((parent, name) -> name.endsWith(suffix)));
  }

  @Test
  void theZipAndTheTarHoldTheSameFilesWithALicenceForEachLibrary() throws IOException {
    Path top = unpack("");
    try (ZipFile zip = new ZipFile(archive(".zip").toFile())) {
      assertThat(Shell.run(top.getParent(), "find " + NAME + " -type f").out().lines())
          .containsExactlyInAnyOrderElementsOf(
              zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList());
    }
    String notice = Files.readString(top.resolve("licenses/THIRD-PARTY.txt"));
    for (String jar : top.resolve("lib").toFile().list()) {
      assertThat(notice).contains("\n" + jar.substring(0, jar.indexOf('-')) + " ");
    }
    assertThat(top.resolve("licenses/lgpl_v3/license.txt")).content().contains("LESSER");
    assertThat(top.resolve("licenses/gpl_v3/license.txt")).isNotEmptyFile();
    assertThat(top.resolve("bin/pbrain-gomoku.bat"))
        .content()
        .startsWith("@echo off\r\n")
        .endsWith("gomoku.cmd\" engine %*\r\n");
    assertThat(top.resolve("bin/gomoku.cmd")).content().startsWith("@echo off\r\n");
    assertThat(top.resolve("share/man/man1/gomoku.1")).content().contains("\\-\\-ai\\-depth");
    assertThat(top.resolve("share/bash-completion/completions/gomoku"))
        .content()
        .contains("--authorized-keys");
  }

  @Test
  void theGamesJarHoldsNoTool() throws IOException {
    try (ZipFile jar = new ZipFile("target/gomoku.jar")) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("gomoku/cli/Main.class")
          .noneMatch(name -> name.contains("tools/"));
    }
  }
}
