package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import gomoku.Games;
import gomoku.rating.Rating;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
  @TempDir Path home;

  private Path fixture(String name) throws IOException {
    try (InputStream in = getClass().getResourceAsStream("v1/" + name)) {
      return Files.write(home.resolve(name), in.readAllBytes());
    }
  }

  @Test
  void version1SettingsOpenWhole() throws IOException {
    fixture("settings.properties");
    Store store = Store.at(home);
    assertThat(store.get(Setting.BELL)).isTrue();
    assertThat(store.get(Setting.FIRST)).isEqualTo("random");
    assertThat(store.get(Setting.LEVEL)).isEqualTo(6);
    assertThat(store.get(Setting.RULE)).isEqualTo(Rule.RENJU);
    assertThat(store.get(Setting.SIZE)).isEqualTo(19);
    assertThat(store.get(Setting.THEME)).isEqualTo("colour-blind");
    assertThat(store.get(Setting.MOUSE)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"'', none", "swap2=false, none", "swap2=true, swap2", "swap2=true|opening=pro, pro"})
  void theOpeningFollowsTheOldSwap2KeyUntilItIsSet(String lines, String opening)
      throws IOException {
    Files.writeString(
        home.resolve("settings.properties"), (lines + "|version=1").replace('|', '\n'));
    assertThat(Store.at(home).get(Setting.OPENING)).isEqualTo(opening);
  }

  @Test
  void freeTextIsKeptAsOneLine() {
    assertThat(Store.at(home).get(Setting.CLOCK)).isEmpty();
    Store.at(home).set(Setting.CLOCK, "5+3");
    Store.at(home).set(Setting.NAMES, "Zoë,Bo\nsize=9");
    Store next = Store.at(home);
    assertThat(next.get(Setting.CLOCK)).isEqualTo("5+3");
    assertThat(next.get(Setting.NAMES)).isEqualTo("Zoë,Bo size=9");
    assertThat(next.get(Setting.SIZE)).isEqualTo(15);
  }

  @Test
  void version1ProgressOpensWhole() throws IOException {
    fixture("progress.properties");
    Progress progress = Store.at(home).progress();
    assertThat(progress.count(1, Result.WON)).isEqualTo(4);
    assertThat(progress.count(3, Result.HELPED)).isEqualTo(1);
    assertThat(progress.count(3, Result.LOST)).isEqualTo(2);
    assertThat(progress.suggestion(1)).hasValue(2);
    assertThat(progress.solved()).containsExactlyInAnyOrder(1, 2, 17);
    assertThat(progress.ownPuzzles())
        .containsExactly(new OwnPuzzle(1001, Games.played("h8 a15 i8 c15 j8 e15"), 3, null));
  }

  @Test
  void whatIsStoredIsThereInTheNextRun() {
    Game puzzle = Games.setUp(9, Rule.RENJU, "a1 b2", "c3 d3 e3", Stone.O);
    Store store = Store.at(home.resolve("new"));
    store.set(Setting.SIZE, 9);
    store.update(
        it -> it.withResult("g", 2, Result.DRAWN).withSolved(5).withOwnPuzzle(puzzle, 3, null));

    Store next = Store.at(home.resolve("new"));
    assertThat(next.get(Setting.SIZE)).isEqualTo(9);
    assertThat(next.progress()).usingRecursiveComparison().isEqualTo(store.progress());
    assertThat(next.progress().ownPuzzles()).containsExactly(new OwnPuzzle(1001, puzzle, 3, null));
    assertThat(next.takeNotices()).isEmpty();
  }

  @Test
  void aFileEditedByHandReadsLikeACleanOneAndKeepsKeysOfLaterReleases() throws IOException {
    Path file = home.resolve("settings.properties");
    Files.writeString(
        file, "\uFEFF# mine\r\n\r\nVersion = 1\r\n Rule : \"RENJU\"\u00A0 \r\nsound=loud\r\n");
    Store store = Store.at(home);
    store.set(Setting.BELL, true);
    assertThat(file).hasContent("bell=true\nrule=RENJU\nsound=loud\nversion=1\n");
    assertThat(store.get(Setting.RULE)).isEqualTo(Rule.RENJU);
  }

  @ParameterizedTest
  @CsvSource({
    "settings, '', no version line",
    "settings, version=2, version is not 1",
    "settings, size=99|version=1, size must be from 5 to 19",
    "settings, a=\\u12|version=1, Malformed",
    "progress, level1.won=many|version=1, level1.won",
    "progress, rating=NaN 80 0.06 1 900|version=1, rating",
    "progress, puzzle.1001=3 (;B[hh];W[hh])|version=1, puzzle.1001"
  })
  void aDamagedFileIsSetAsideWithItsCauseAndNeverOverwritten(
      String name, String lines, String cause) throws IOException {
    Files.writeString(home.resolve(name + ".damaged"), "earlier");
    Files.writeString(home.resolve(name + ".properties"), lines.replace('|', '\n'));
    Store store = Store.at(home);
    store.set(Setting.BELL, true);
    store.update(progress -> progress.withSolved(1));
    assertThat(store.takeNotices()).singleElement().asString().contains(name + ".damaged-2", cause);
    assertThat(store.takeNotices()).isEmpty();
    assertThat(home.resolve(name + ".damaged")).hasContent("earlier");
    assertThat(home.resolve(name + ".damaged-2")).hasContent(lines.replace('|', '\n'));
  }

  @Test
  void aLaterReleasesThemeGivesWayToTheDefaultAndIsKept() throws IOException {
    Path file =
        Files.writeString(home.resolve("settings.properties"), "size=9\ntheme=slate\nversion=1\n");
    Store store = Store.at(home);
    store.set(Setting.BELL, true);
    assertThat(store.takeNotices()).isEmpty();
    assertThat(store.get(Setting.THEME)).isEqualTo("classic");
    assertThat(file).hasContent("bell=true\nsize=9\ntheme=slate\nversion=1\n");
  }

  @Test
  void aRatingIsReadAsItWasStored() throws IOException {
    Files.writeString(
        home.resolve("progress.properties"), "rating=1084.5 210.25 0.06 7 990 1085\nversion=1\n");
    PlayerRating stored = new PlayerRating(Rating.of(1084.5, 210.25), 7, List.of(990, 1085));
    assertThat(Store.at(home).progress().rating()).isEqualTo(stored);
    Store.at(home).update(progress -> progress.withRatedGame("a", 1200, Result.DRAWN));
    assertThat(Store.at(home).progress().rating()).isEqualTo(stored.after(1200, 0.5));
  }

  @Test
  void aLaterReleasesProgressIsKept() throws IOException {
    String later = "level1.quit=1\nlevel9.won=2\npuzzle.rating=1200\nrecent.1=level9.quit a\n";
    Path file = Files.writeString(home.resolve("progress.properties"), later + "version=1\n");
    Store store = Store.at(home);
    store.update(progress -> progress.withSolved(1));
    assertThat(store.takeNotices()).isEmpty();
    assertThat(file).hasContent(later + "solved=1\nversion=1\n");
  }

  @Test
  void progressThatIsCutShortAnywhereIsNeverTakenForLess() throws IOException {
    Path file = fixture("progress.properties");
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length - 1; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThat(Store.at(home).takeNotices()).hasSize(1);
      Files.delete(home.resolve("progress.damaged"));
    }
  }

  @Test
  void copiesThatRunAtOnceLoseNoneOfEachOthersProgress() {
    IntStream.range(0, 24)
        .mapToObj(
            id -> new Thread(() -> Store.at(home).update(progress -> progress.withSolved(id))))
        .peek(Thread::start)
        .toList()
        .forEach(thread -> assertDoesNotThrow(() -> thread.join()));
    assertThat(Store.at(home).progress().solved()).hasSize(24);
  }

  @Test
  void aFolderThatCannotBeWrittenGetsOneWarningAndTheChoicesStillHold() throws IOException {
    Store store = Store.at(Files.createFile(home.resolve("file")));
    store.set(Setting.BELL, true);
    store.set(Setting.SIZE, 9);
    assertThat(store.get(Setting.BELL)).isTrue();
    assertThat(store.takeNotices()).singleElement().asString().contains("GOMOKU_HOME");
  }
}
