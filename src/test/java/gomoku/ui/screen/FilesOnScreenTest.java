package gomoku.ui.screen;

import static gomoku.ui.screen.Frames.assertShows;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Rule;
import gomoku.store.Store;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesOnScreenTest {
  @TempDir Path folder;
  private TestPlayer user;
  private TestWindow screen;

  @BeforeEach
  void sitDown() {
    user = new TestPlayer(folder.resolve("home"));
    screen = user.screen;
  }

  @Test
  void continueOpensTheNewestGameInALaterRun() {
    user.played(9, Rule.RENJU, "e5 f6 e6");
    TestWindow later = new TestPlayer(folder.resolve("home")).menu();
    assertThat(later.frame()).contains("9x9 renju, move 4");
    assertThat(later.type("c").frame()).contains("9x9  Renju", "3 x E6", "Player 2 (o) to move.");
  }

  @Test
  void anEmptyBoardDoesNotHideTheGameToContinue() {
    user.played(9, Rule.FREESTYLE, "e5").type("mppm");
    assertThat(screen.type("c").frame()).contains("1 x E5");
  }

  @Test
  void savingOverAFileAsksFirst() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "precious");
    user.played(15, Rule.FREESTYLE, "h8");
    assertThat(screen.type("v" + file + Keys.ENTER).words()).contains("Replace it?");
    screen.type("n");
    assertThat(file).hasContent("precious");
    assertThat(screen.type("v" + file + Keys.ENTER + "y").words()).contains("Saved as");
    assertThat(file).content().contains("B[hh]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[4]SZ[15]\n;B[hh]\n;W[ig])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n",
        "My game\n1. H8 I9\n",
        "15\n15\n2\n7 7\n6 8\n",
        "Cup=[Ann,Bo,,8899,,,]",
        "https://renjuportal.com/board?mvs=7786"
      })
  void anyFormatOpensFromAFileAndFromAPaste(String record) throws IOException {
    Path file = Files.writeString(folder.resolve("record"), record);
    user.menu().type("of" + file + Keys.ENTER);
    assertThat(screen.words()).contains("1 x H8 >2 o I9", "Your move.");
    assertThat(file).hasContent(record);
    screen.type("n" + Keys.paste(record.replace('\n', '\r').replace("\r\r", "\r")) + Keys.ENTER);
    assertThat(screen.words()).contains("1 x H8 >2 o I9");
    screen.type("nop").type(record.stripTrailing() + Keys.ENTER);
    assertThat(screen.words()).as("on a terminal that does not mark pastes").contains(">2 o I9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(;GM[4]\rC[qy]\r;B[hh];W[ig])", "15\r15\r2\r7 7\r6 8"})
  void anUnmarkedPasteOfManyLinesAtThePromptPressesNoKey(String record) {
    user.start(TestPlayer.against(1));
    assertThat(user.command(record).frame()).contains(">2 o I9");
  }

  @ParameterizedTest
  @CsvSource({"'', empty", "(;GM[4]SZ[15];B[hh];W[i, line 1", "h8 z30, move 2", "h8 i9 h8, move 3"})
  void aBadFileNamesTheCauseAndLeavesTheGame(String record, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("bad"), record);
    user.played(15, Rule.FREESTYLE, "c3");
    assertThat(user.command("load " + file).words()).contains(cause, "1 x C3");
    assertThat(screen.type("of" + file + Keys.ENTER).words()).contains(cause);
    assertThat(screen.type(Keys.ESC).frame()).contains("1 x C3");
  }

  @Test
  void aPastePastTheLimitIsRefused() {
    user.played(15, Rule.FREESTYLE, "c3").type(Keys.paste("五".repeat(30_000)));
    assertThat(screen.type(Keys.ENTER).frame()).contains("over the limit of 64 KiB");
    assertThat(screen.type(Keys.ESC).frame()).contains("1 x C3");
  }

  @ParameterizedTest
  @CsvSource({"19, 5", "5, 19"})
  void theCursorIsOnTheBoardOfAGameOfAnotherSize(int from, int to) {
    user.start(TestPlayer.twoPlayers(from, Rule.FREESTYLE)).type("wd".repeat(10));
    user.command("(;GM[4]SZ[" + to + "];B[aa])").type(" ");
    assertThat(user.think().frame()).contains(to + "x" + to, "[o]", "3 x ", "Your move.");
  }

  @Test
  void anOpenedGameIsSteppedThroughAndPlayedOnFromAnyMove() throws IOException {
    user.start(TestPlayer.against(1));
    user.command("(;GM[4]PB[Ada]PW[Bo];B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh])");
    assertShows(screen.type("b" + Keys.HOME + "ddd" + Keys.RIGHT + Keys.LEFT), "browse");
    assertThat(screen.click("o A14").frame()).contains("Move 4 of 9");
    assertThat(screen.type("p").words()).contains("from move 5. Your move.").doesNotContain("J8");
  }

  @Test
  void escapeCodesInANameStayText() {
    user.start(TestPlayer.against(1));
    screen.type(Keys.paste("(;GM[4]PB[\007\u009b31m五]PW[Bo];B[hh])") + Keys.ENTER);
    assertThat(screen.frame()).contains("31m五");
    assertThat(screen.terminal().output()).doesNotContain("\007", "\u009b");
  }

  @Test
  void aSavedGameIsOpenedFromTheListOrDeletedOnAYes() {
    user.played(9, Rule.FREESTYLE, "c3").type("m");
    assertThat(screen.type("o").click("9x9").frame()).contains("1 x C3");
    assertThat(screen.type("modn").frame()).contains("9x9");
    assertThat(screen.type("dy").frame()).contains("None yet.");
  }

  @Test
  void foldersAreWalkedByClicks() {
    user.menu().click("Study").click("your saved games, or").click("b browse");
    assertThat(screen.click("pom.xml").words()).contains("pom.xml", "SGF");
    assertThat(screen.click("src/").click("main/").frame()).contains("java/");
  }

  @Test
  void aFolderThatCannotBeWrittenGetsAWarningAndPlayGoesOn() throws IOException {
    TestPlayer unlucky = new TestPlayer(Files.createFile(folder.resolve("file")).resolve("home"));
    assertThat(unlucky.played(15, Rule.FREESTYLE, "h8 i9").frame()).contains("NOT SAVED", "2 o I9");
    assertThat(unlucky.screen.type("n").frame()).contains("This game is not saved.");
  }

  @Test
  void aRemotePlayerIsOfferedNoFiles() {
    TestPlayer remote = new TestPlayer(Store.remote(folder, 10), false, new TestWindow());
    assertThat(remote.menu().type("obf").frame()).contains("Saved games").doesNotContain("ile");
  }

  @Test
  void aGuestCanVisitTheMenuAndContinue() {
    TestPlayer guest = new TestPlayer(Store.none(), false, new TestWindow());
    assertThat(guest.played(15, Rule.FREESTYLE, "h8").type("mc").frame()).contains("1 x H8");
  }

  @Test
  void browsingNumbersTheStonesOnRequest() {
    user.played(15, Rule.FREESTYLE, "a1 c1 e1 g1 a3 c3 e3 g3 a5 c5 d5").type("b");
    assertThat(screen.type("#").frame()).contains("| 9 .1011 ", "| 1 . 2 . 3 . 4 . .");
    assertThat(screen.type("#").frame()).contains("| x . o(x)");
  }
}
