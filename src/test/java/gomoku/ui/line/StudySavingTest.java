package gomoku.ui.line;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.database.GameDatabase;
import gomoku.record.RecordReader;
import gomoku.record.TreeCursor;
import gomoku.rules.Rule;
import gomoku.store.SavedGames;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.Study;
import gomoku.ui.control.StudyController;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a study's changes go, and what they must never take with them. */
class StudySavingTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final String FOREIGN = "(;AP[Other]PB[Eve]PW[Flo];B[hh];W[gg])";

  @TempDir Path home;
  @TempDir Path files;

  private Player player() {
    return Script.player(Store.at(home), true, Flags.NONE);
  }

  private Study open(Path file, RecordReader reader, int game) throws StoreException {
    return player().studies().open(file.toString(), reader, game);
  }

  private String study(Path file, RecordReader reader, int game, String lines) throws Exception {
    Player player = player();
    Study study = player.studies().open(file.toString(), reader, game);
    return Script.run(player, front -> StudyController.open(front, study), lines);
  }

  private String study(Path file, String lines) throws Exception {
    return study(file, new RecordReader(), 1, lines);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(files.resolve("game.sgf"), text);
  }

  private Path ownFile() throws IOException {
    Path file = Files.createDirectory(files.resolve("own")).resolve("own.sgf");
    Script.run(player(), "study|h8|save " + file);
    return file;
  }

  private List<String> copies() throws StoreException {
    SavedGames games = Store.at(home).games();
    List<String> texts = new ArrayList<>();
    for (SavedGames.Entry copy : games.studies()) {
      texts.add(games.read(copy));
    }
    return texts;
  }

  private static void comment(Study study, String text) {
    study.save(TreeCursor.start(study.record()).withComment(text).record());
  }

  @Test
  void aGameIsReplacedWithinItsCollectionAndEveryOtherByteStays() throws Exception {
    String before = "Club night (May)\r\n(;CA[GBK]C[\u00CC\u00EC (1)];B[aa])\r\n";
    String after = "\r\n(;GM[4]C[\u00FF\u00FE];B[bb]) (;GM[4];B[cc];W[";
    Path file = Files.writeString(files.resolve("all.sgf"), before + FOREIGN + after, ISO_8859_1);
    String out =
        study(file, new RecordReader(), 2, "comment One|save " + file + "|y|a1|save " + file);
    assertThat(out).containsOnlyOnce("Game 2 of all.sgf is this one. Replace it? The others stay.");
    assertThat(Files.readString(file, ISO_8859_1))
        .startsWith(before + "(;FF[4]")
        .contains("PB[Eve]", "PW[Flo]")
        .endsWith(";W[gg]C[One];B[ao])" + after);
  }

  @Test
  void aCollectionThatNeedsItsCharsetNamedStaysInThatCharset() throws Exception {
    Path file = Files.writeString(files.resolve("all.sgf"), "(;PB[王];B[aa])(;PB[李];B[bb])", GBK);
    RecordReader reader = new RecordReader().withForcedCharset(GBK);
    study(file, reader, 2, "comment 好|save " + file + "|y");
    String saved = Files.readString(file, GBK);
    assertThat(saved).startsWith("(;PB[王];B[aa])").contains("CA[GBK]", "PB[李]", "C[好]");
    assertThat(study(file, reader, 2, "comment 좋아|save " + file + "|y"))
        .contains("all.sgf holds 2 games, and cannot take this one.");
    assertThat(Files.readString(file, GBK)).isEqualTo(saved);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "study|"})
  void anotherGameIsAddedToACollection(String where) throws Exception {
    Path file = file("(;B[aa])(;B[bb])");
    assertThat(Script.run(player(), where + "c3|save " + file + "|y")).contains("Add this one");
    assertThat(file).content().startsWith("(;B[aa])(;B[bb])\n").contains(";B[cm]");
  }

  @Test
  void aCollectionInAnotherFormatIsNeverSavedOver() throws Exception {
    String two = "{[C5][A][B][][][];B(H,8);W(I,9)}\n{[C5][C][D][][][];B(H,8);W(G,7)}\n";
    Path file = Files.writeString(files.resolve("all.txt"), two);
    assertThat(study(file, "comment Mine|save " + file + "|y")).contains("cannot take this one");
    assertThat(file).hasContent(two);
  }

  @Test
  void undoNeverErasesAnEarlierEveningsWork() throws Exception {
    Path file = file(FOREIGN);
    study(file, "comment Monday");
    study(file, "undo");
    Script.run(player(), "study|load " + file + "|undo|undo");
    assertThat(study(file, "")).contains("Monday");
    study(file, "undo|comment Friday");
    assertThat(String.join("", copies())).contains("Monday", "Friday");
    assertThat(file).hasContent(FOREIGN);
  }

  @Test
  void editsThatTheirOwnFileCannotTakeGoToACopyThatTheFileLeadsTo() throws Exception {
    Path file = ownFile();
    Study study = open(file, new RecordReader(), 1);
    Path away = Files.move(file, files.resolve("away"));
    Files.createDirectory(file);
    comment(study, "Kept");
    assertThat(study.failure()).isEmpty();
    Files.delete(file);
    Files.move(away, file);
    assertThat(study(file, "start")).contains("Kept");
  }

  @Test
  void twoBoardsThatEditOneFileAtOnceAreBothKept() throws Exception {
    Path file = ownFile();
    for (int round = 0; round < 10; round++) {
      Path twin = Files.copy(file, files.resolve(round + ".sgf"));
      Study one = open(twin, new RecordReader(), 1);
      Study other = open(twin, new RecordReader(), 1);
      String left = "left" + round;
      CompletableFuture<Void> first = CompletableFuture.runAsync(() -> comment(one, left));
      comment(other, "right" + round);
      first.join();
      assertThat(Files.readString(twin) + copies()).contains(left, "right" + round);
    }
  }

  @Test
  void aFileKeepsItsModeAndAKilledSaveLeavesNothing() throws Exception {
    assumeTrue(files.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = ownFile();
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Files.createFile(file.resolveSibling(".gomoku-999999999-ab.tmp"));
    study(file, "comment Secret|save " + file);
    assertThat(file).content().contains("Secret");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(file.getParent().toFile().list()).containsExactly("own.sgf");
  }

  @Test
  void aGameOfTheDatabaseKeepsItsCommentInOneCopy() throws Exception {
    Store.at(home).games().newFile().write("(;PB[Eve]RE[B+R];B[hh];W[hg];B[aa])");
    // It is held open, so that the boards' own threads write nothing as they close it.
    try (GameDatabase database = GameDatabase.open(home)) {
      Script.run(player(), "study|games|game 1|end|comment Too far|back");
      String out = Script.run(player(), "study|new|h8|i8|games|game 1|end|label b2 A");
      assertThat(out).contains("Too far");
      assertThat(copies()).filteredOn(copy -> copy.contains("PB[Eve]")).hasSize(1);
      assertThat(Script.run(player(), "study|load " + home.resolve("database.sqlite")))
          .contains("it is your database");
      assertThat(database.sgf(1)).doesNotContain("Too far");
    }
  }

  @Test
  void aWorkingCopyIsFoundUnderAnotherRuleAndOfferedUnderAnotherSize() throws Exception {
    Path file = file(FOREIGN);
    study(file, "comment Mine");
    assertThat(study(file, new RecordReader().withRule(Rule.RENJU), 1, "")).contains("Mine");
    assertThat(study(file, new RecordReader().withSize(19), 1, "undo"))
        .contains("earlier changes", "Mine");
  }

  @Test
  void arrowsLinesAndAreasTurnWithTheStones() throws Exception {
    Path file =
        file("(;SZ[9]VW[aa:ce];B[ab]AR[ab:cd]LN[ab:ia]SL[ab][zz]DD[aa:bc]TB[ab]N[ab];DD[])");
    study(file, "turn");
    assertThat(copies().get(0))
        .contains("VW[ea:ic]", ";B[ha]AR[ha:fc]DD[ga:ib]LN[ha:ii]N[ab]SL[ha][zz]TB[ha];DD[]");
  }

  @Test
  void textThatDoesNotFitIsNotSavedOverUntilItsCharsetIsChosen() throws Exception {
    String text = "(;PB[王小明];B[hh]C[天元])";
    Path file = Files.writeString(files.resolve("old.sgf"), text, GBK);
    assertThat(Script.run(player(), "study|load " + file + "|a1|save " + file + "|y"))
        .containsPattern("1  GBK +Chinese  王小明 天元")
        .contains("old.sgf has text that would be lost unread. Open it with --charset");
    assertThat(Files.readString(file, GBK)).isEqualTo(text);
    assertThat(Script.run(player(), "load " + file + "|charset 1")).contains("Played by 王小明");
    Script.run(player(), "study|load " + file + "|charset 1|save " + file + "|y");
    assertThat(file).content().contains("CA[UTF-8]", "PB[王小明]", "C[天元]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "study|"})
  void aForeignFilesPlayersSurviveASave(String where) throws Exception {
    Path file = file(FOREIGN);
    Script.run(player(), where + "load " + file + "|a1|save " + file + "|y");
    assertThat(file).content().contains("PB[Eve]", "PW[Flo]", ";B[ao]");
  }

  @Test
  void aSavedGameThatIsAnnotatedCanStillGoOn() throws Exception {
    Path file = files.resolve("game.sgf");
    Script.run(player(), "new two-players 5+3|h8|i9|save " + file);
    study(file, "comment First|save " + file + "|y|label a1 Later");
    assertThat(file).content().contains("C[First]", "XGC[5+3 ").doesNotContain("Later");
    assertThat(study(file, "")).contains("This has your earlier changes");
  }

  @Test
  void theOpenGameStaysDeletedUnlessItGoesOn() {
    String deleting = "new two-players 5+3|h8|i9|games|delete 1|y";
    assertThat(Script.run(player(), deleting))
        .contains("Delete the open game", "Another move would save it again.", "Goodbye.");
    assertThat(home.resolve("games")).isEmptyDirectory();
    assertThat(Script.run(player(), deleting + "|j7")).contains("Saved. Go on");
    assertThat(home.resolve("games")).isNotEmptyDirectory();
  }
}
