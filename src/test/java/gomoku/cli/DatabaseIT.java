package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.record.RecordReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The database, as real processes use it. */
class DatabaseIT {
  private static final int GAMES = 24_000;

  @TempDir Path folder;

  private Process start(String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load:file=classes",
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("GOMOKU_HOME", folder.resolve("home?").toString());
    return builder.start();
  }

  private String run(String... arguments) throws IOException {
    Process process = start(arguments);
    process.getOutputStream().close();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Test
  void anImportThatIsKilledIsFinishedByTheNext() throws Exception {
    // The long text fills a batch soon, and the bad game tells when the import is past it.
    String games =
        IntStream.range(0, GAMES)
            .mapToObj(
                number ->
                    "(;PB[P"
                        + number
                        + "]RE[B+R]GC["
                        + "-".repeat(number < 200 ? 60_000 : 0)
                        + "];B[hh];W[ig])\n"
                        + (number == 200 ? "(;B[zz])\n" : ""))
            .collect(Collectors.joining());
    Files.writeString(folder.resolve("games.sgf"), games);
    Process killed = start("db", "import", "games.sgf");
    assertThat(killed.inputReader().readLine()).startsWith("Skipped games.sgf, line 202");
    killed.destroyForcibly().waitFor();

    assertThat(run("db", "import", "games.sgf", "--format", "json"))
        .containsPattern("\"added\":[1-9]\\d+,\"known\":[1-9]\\d+,\"skipped\":1}");
    assertThat(run("db", "search", "--moves", "h8", "--format", "json"))
        .isEqualToIgnoringWhitespace(
            "{\"games\":24000,\"next\":[{\"move\":\"i9\",\"games\":24000,\"x\":24000,\"o\":0,\"draws\":0}]}");
    assertThat(
            new RecordReader()
                .read(run("db", "search", "--player", "p2399", "--format", "sgf"))
                .games())
        .isEqualTo(11);
  }

  @Test
  void playLoadsNoDatabase() throws IOException {
    assertThat(run("--plain", "--two-players")).contains("Goodbye.");
    assertThat(folder.resolve("classes"))
        .content()
        .contains("gomoku.cli.Main")
        .doesNotContain("org.sqlite", "gomoku.database", "gomoku.book", "javax.xml");
  }

  @Test
  void anImportIntoTheBookThatIsKilledIsFinishedByTheNext() throws Exception {
    // A batch is written before a file of positions is read again, and the bad file tells when that
    // is past.
    Files.write(folder.resolve("a.db"), new byte[] {1, 0, 0, 0, 5, 0, 0, 15, 15, 7, 7, 0, 0});
    Files.writeString(folder.resolve("b.sgf"), "(;B[zz])");
    Files.writeString(
        folder.resolve("c.sgf"),
        IntStream.range(0, 105 * 105)
            .mapToObj(
                at ->
                    "(;B[hh];W[%s];B[%s]C[note])"
                        .formatted(point(at / 105, 'a'), point(at % 105, 'i')))
            .collect(Collectors.joining()));
    String[] command = {"book", "import", "a.db", "b.sgf", "c.sgf", "--format", "json"};
    Process killed = start(command);
    assertThat(killed.inputReader().readLine()).startsWith("Skipped b.sgf");
    killed.destroyForcibly().waitFor();

    assertThat(run(command)).containsPattern("\"moves\":33076,\"added\":[1-9]\\d+,");
    assertThat(run("book", "show", "--moves", "h8 a1 o15")).contains("note");
  }

  private static String point(int index, char firstColumn) {
    return "" + (char) (firstColumn + index / 15) + (char) ('a' + index % 15);
  }
}
