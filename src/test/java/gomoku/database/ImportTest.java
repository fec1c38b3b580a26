package gomoku.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.record.Format;
import gomoku.record.RecordReader;
import gomoku.rules.Point;
import gomoku.store.SavedGames;
import gomoku.store.Store;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import keeps, and which records it takes for one game. */
class ImportTest {
  private static final Path RELEASED = Path.of("src/test/resources/gomoku/database/c8c190c");
  private static final Charset GBK = Charset.forName("GBK");
  private static final String CHINESE = "(;GM[4]SZ[15]PB[王小明]PW[李华];B[hh]C[天元];W[ii])";
  private static final String BARE = "(;PB[Cy]PW[Di]DT[2023-02-03];B[hh];W[hg];B[ii])";
  private static final String ANNOTATED =
      "(;PB[Cy]PW[Di]DT[2023-02-03]EV[Open]RE[B+R];B[hh]C[Calm];W[hg](;B[ii])(;B[gg]C[Bolder]))";

  @TempDir Path home;
  @TempDir Path files;
  private final List<String> problems = new ArrayList<>();

  private Import.Counts add(String text) throws Exception {
    return add(text.getBytes(UTF_8), new RecordReader());
  }

  private Import.Counts add(byte[] bytes, RecordReader reader) throws Exception {
    return add(Files.write(files.resolve("games.sgf"), bytes), reader);
  }

  private Import.Counts add(Path path, RecordReader reader) throws Exception {
    try (GameDatabase database = GameDatabase.open(home)) {
      return new Import(database, reader, problems::add).run(List.of(path), done -> {});
    }
  }

  private List<String> games() throws Exception {
    List<String> games = new ArrayList<>();
    try (GameDatabase database = GameDatabase.open(home)) {
      for (int id : database.search(GameFilter.NONE).ids().sorted().toArray()) {
        games.add(database.sgf(id));
      }
    }
    return games;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBareCopyAndAnAnnotatedOneAreTheAnnotatedGame(boolean bareFirst) throws Exception {
    add(bareFirst ? BARE : ANNOTATED);
    assertThat(add(bareFirst ? ANNOTATED : BARE))
        .isEqualTo(new Import.Counts(0, 1, bareFirst ? 1 : 0, 0));
    assertThat(games()).containsExactly(Format.sgf(new RecordReader().read(ANNOTATED).record()));
    try (GameDatabase database = GameDatabase.open(home)) {
      assertThat(database.search(Games.played("h8"), new GameFilter("", "open", "", "")).next())
          .containsExactly(new FoundGames.Next(Point.of("i8"), 1, 1, 0, 0));
    }
  }

  @Test
  void whatTwoCopiesSayIsJoinedAndTheLaterResultCounts() throws Exception {
    add(ANNOTATED);
    String other =
        "(;PB[Cy]PW[Di]DT[2023.2.3]RE[W+T];B[hh]C[Too calm]TR[aa];W[hg](;B[ii])(;B[gg];W[ff]))";
    add(other);
    assertThat(add(ANNOTATED + other + BARE)).isEqualTo(new Import.Counts(0, 3, 0, 0));
    assertThat(games())
        .containsExactly(
            """
            (;FF[4]GM[4]CA[UTF-8]AP[Gomoku:1]SZ[15]RU[Freestyle]RE[W+T]
            C[In another copy, RE is: B+R]
            DT[2023-02-03]
            EV[Open]
            PB[Cy]
            PW[Di]
            ;B[hh]C[Too calm

            Calm]TR[aa];W[hg]
            (;B[ii])
            (;B[gg]C[Bolder];W[ff]))
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "DT[2024]EV[May cup], DT[2024]EV[June cup], 2",
    "EV[Cup]RO[1], EV[Cup]RO[12], 2",
    "DT[01.05.2024], DT[02.05.2024], 2",
    "DT[2024-05-01 10:00], DT[2024-05-01 10:20], 2",
    "DT[2024]RE[0], DT[2024]RE[W+T], 2",
    "DT[2024], DT[2024-05-01 10:00], 1",
    "EV[Coupe d'été], EV[COUPE D'ETE]RO[3], 1"
  })
  void theOccasionTellsGamesApart(String one, String other, int count) throws Exception {
    String both = "(;PB[Cy]" + one + ";B[hh])(;PB[Cy]" + other + ";B[hh])";
    assertThat(add(both).added()).isEqualTo(count);
    assertThat(add(both)).isEqualTo(new Import.Counts(0, 2, 0, 0));
  }

  @Test
  void notesThatMayBeOnEitherOfTwoGamesGoToNeither() throws Exception {
    add("(;EV[A];B[hh])(;EV[B];B[hh])");
    assertThat(add("(;B[hh])(;B[hh]C[Which?])")).isEqualTo(new Import.Counts(1, 1, 0, 0));
  }

  @Test
  void aCopyStaysKnownWhenItsGamesResultHasBeenCorrected() throws Exception {
    String first = "(;RE[B+R]C[First];B[hh])";
    add(first + "(;DT[2024-05-01];B[hh])(;DT[2024-05-01]RE[W+R];B[hh])");
    assertThat(add(first)).isEqualTo(new Import.Counts(0, 1, 0, 0));
    assertThat(games()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {";B", ";B[", ";B[j", "C[half a sen", "(;B[jj]", ""})
  void aGameThatIsCutOffCostsOnlyItself(String cut) throws Exception {
    String game = "(;GM[4]PB[%s];B[hh];W[ii]%s\n";
    String text =
        game.formatted("A", ")")
            + game.formatted("B", cut)
            + game.formatted("C", ")")
            + game.formatted("D", ")");
    assertThat(add(text)).isEqualTo(new Import.Counts(3, 0, 0, 1));
    assertThat(problems).anyMatch(it -> it.matches("Skipped .*games.sgf, line 2: .*cut off.*"));
  }

  @Test
  void theWalkNeverOpensTheDatabasesOwnFiles() throws Exception {
    add(BARE);
    Path database = home.resolve("database.sqlite");
    Files.createLink(home.resolve("hard.sgf"), database);
    Files.createSymbolicLink(home.resolve("soft.sgf"), home.resolve("database.sqlite-shm"));
    Files.writeString(home.resolve("game.sgf"), "(;B[aa])");
    assertThat(add(home, new RecordReader())).isEqualTo(new Import.Counts(1, 0, 0, 0));
    assertThat(problems).isEmpty();
    add(database, new RecordReader());
    assertThat(problems).containsExactly("Skipped " + database + ": it is the database itself.");
  }

  @Test
  void theSameGameFinishedTwiceOutlivesItsFirstFile() throws Exception {
    SavedGames saved = Store.at(home).games();
    saved.newFile().write("(;DT[2024-05-01]RE[B+R];B[hh])");
    saved.newFile().write("(;DT[2024-05-01]RE[B+R];B[hh])");
    assertThat(games()).hasSize(2);
    saved.delete(saved.list().get(1));
    assertThat(games()).hasSize(1);
  }

  @Test
  void aMisfitIsSkippedUntilItsCharsetIsNamed() throws Exception {
    assertThat(add(CHINESE.getBytes(GBK), new RecordReader()).skipped()).isOne();
    assertThat(problems).singleElement().asString().contains("--charset");
    add(CHINESE.getBytes(GBK), new RecordReader().withCharset(GBK));
    assertThat(games()).singleElement().asString().contains("PB[王小明]", "C[天元]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DT[%d]", "RO[%d]", "EV[Cup %d]"})
  void aCopyFindsItsGameAmongManyThatAreLikeIt(String property) throws Exception {
    String games =
        IntStream.range(1800, 2000)
            .mapToObj(number -> "(;" + property.formatted(number) + ";B[hh])")
            .collect(Collectors.joining());
    assertThat(add(games).added()).isEqualTo(200);
    assertThat(add(games.replace("B[hh]", "B[hh]C[New]")))
        .isEqualTo(new Import.Counts(0, 200, 200, 0));
  }

  @Test
  void aDatabaseOfTheReleaseOpensWholeAndIsMended() throws Exception {
    try (InputStream packed =
            new GZIPInputStream(Files.newInputStream(RELEASED.resolve("database.sqlite.gz")));
        Stream<Path> own = Files.list(RELEASED.resolve("games"))) {
      Files.copy(packed, home.resolve("database.sqlite"));
      for (Path file : own.toList()) {
        Files.copy(
            file, Files.createDirectories(home.resolve("games")).resolve(file.getFileName()));
      }
    }
    String annotated =
        "(;RU[Renju]PB[Eve]PW[Flo]DT[03.04.2021]EV[Winter cup]RO[2]RE[W+R]"
            + ";B[hh]C[A quiet start];W[hg]LB[ig:A](;B[ig])(;B[jf]C[Sharper]))";
    assertThat(games())
        .hasSize(4)
        .contains(Format.sgf(new RecordReader().read(annotated).record()))
        .filteredOn(game -> game.contains("PB[Cy]"))
        .hasSize(2);
    assertThat(add(annotated + annotated.replace("RO[2]", "RO[3]")))
        .isEqualTo(new Import.Counts(1, 1, 0, 0));

    assertThat(games()).anyMatch(game -> game.contains("\uFFFD"));
    add(CHINESE.getBytes(GBK), new RecordReader().withCharset(GBK));
    assertThat(games())
        .hasSize(5)
        .noneMatch(game -> game.contains("\uFFFD"))
        .anyMatch(game -> game.contains("PB[王小明]"));
  }
}
