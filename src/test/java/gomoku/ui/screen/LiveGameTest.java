package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every game has, whoever sits at it: clocks, names, offers, openings and a kept record. */
class LiveGameTest {
  private static final String ANNOTATED =
      "(;GM[4]SZ[15]PB[Ann]PW[Bo]EV[Club]DT[2026-05-01]ZZ[kept]C[Root note];B[hh]LB[jg:A]C[First]"
          + "(;W[ig];B[gg])(;W[fg]C[Side line];B[ii]))";

  @TempDir Path folder;
  private TestPlayer user;
  private TestWindow screen;

  @BeforeEach
  void sitDown() {
    user = new TestPlayer(folder.resolve("home"));
    screen = user.menu();
  }

  @Test
  void eachPersonKeepsANameAndAScoreThroughARematch() {
    user.command("new names Ann,Bo");
    screen.clickPoints("a1 a2 b1 b2 c1 c2 d1 d2 e1").pass(400).type("y");
    assertThat(screen.words()).contains("> x Bo 0 wins", "o Ann 1 win", "Bo (x) to move.");
  }

  @Test
  void aPersonCalledYouIsNotSpokenTo() {
    assertThat(user.command("new names You,Bo").words()).contains("You (x) to move.");
  }

  @Test
  void aClockRunsOnScreenStopsInTheMenuAndSurvivesQuitting() {
    user.command("new two-players 0.5+2").pass(3000).type(" ").pass(1000);
    assertThat(screen.words()).contains("Player 1 0:29", "Player 2 0:29");
    screen.type("m").pass(5000).type("q");
    TestWindow later = new TestPlayer(folder.resolve("home")).menu().type("c");
    assertThat(later.words()).contains("Player 2 0:29");
    assertThat(later.pass(29_100).words()).contains("Player 2 ran out of time.");
  }

  @ParameterizedTest
  @ValueSource(strings = {":continue\r", "o\r", ":puzzle\r\033:continue\r"})
  void comingBackToTheGameInHandKeepsItsClockAndItsOneFile(String way) {
    user.command("new two-players 1+0").type(" ").pass(5000);
    for (String keys : way.split("(?<=\033)")) {
      screen.type(keys);
    }
    assertThat(screen.words()).containsPattern("Player 2 0:5[45]");
    assertThat(user.player.store().games().list()).hasSize(1);
  }

  @Test
  void aClockDoesNotRunBehindAPuzzle() {
    user.command("new two-players 0.1+0").type(" ");
    assertThat(user.command("puzzle").pass(7000).words())
        .contains("Puzzle")
        .doesNotContain("out of time");
  }

  @Test
  void theGameOpenedFromATimedOneIsTheOneToContinue() {
    user.command("new two-players 5+0").type(" ");
    user.command("(;GM[4]SZ[9];B[aa])");
    assertThat(new TestPlayer(folder.resolve("home")).menu().type("c").frame()).contains("9x9");
  }

  @Test
  void anyClockCanBeTypedInTheFormAndABadOneGetsTheCure() {
    assertThat(screen.type("p").click("Clock").type("soon\r").words()).contains("such as 5+3");
    assertThat(screen.type("\r7.5+2\r").words()).contains("7.5 min + 2 s");
    assertThat(new TestPlayer(folder.resolve("home")).menu().type("pp").words()).contains("7:30");
  }

  @Test
  void aDrawIsOfferedAndAnsweredAtOneKeyboard() {
    user.command("new two-players").type(" =");
    assertThat(screen.words()).contains("Player 2 asks for a draw.");
    assertThat(screen.type("n").words()).contains("Player 1 declined the draw.", "1 x H8");
    assertThat(screen.type("d =y").words()).contains("The game is a draw.");
  }

  @Test
  void longProMarksWhereTheThirdStoneMayNotGoAndTheComputerKeepsOut() {
    user.command("new level 1 long-pro").type(" ");
    assertThat(user.think().words())
        .contains("outside the central 7x7", "11 | . . . . # # # # # # # .");
    assertThat(screen.clickPoints("k11").words()).contains("K11 is too near the centre.");
    user.command("new first ai");
    user.think().clickPoints("h9");
    assertThat(user.think().words()).containsPattern("3 x ([A-DL-O]\\d+|\\w([1-4]|1[2-5])) ");
  }

  @Test
  void theCursorBesideTheLastMoveLeavesBothReadable() {
    user.command("new two-players");
    assertThat(screen.type(" d").frame()).contains("(x|.]");
    assertThat(screen.type("aa").frame()).contains("[.|x)");
  }

  @Test
  void aLoadedRecordKeepsEverythingThroughPlayAndSavingOverIt() throws IOException {
    Path file = Files.writeString(folder.resolve("annotated.sgf"), ANNOTATED);
    user.command("load " + file).clickPoints("a1");
    user.command("save " + file).type("y");
    assertThat(file)
        .content()
        .contains("PB[Ann]", "PW[Bo]", "EV[Club]", "DT[2026-05-01]", "ZZ[kept]", "C[Root note]")
        .contains("LB[jg:A]", "C[Side line]", ";B[gg];W[ao]");
  }

  @Test
  void theViewerShowsCommentsLabelsAndVariationsAndPlaysOnFromOne() throws StoreException {
    user.command(ANNOTATED).type("b" + Keys.HOME);
    assertThat(screen.words()).contains("Root note");
    assertThat(screen.type("d").words())
        .contains("First", "1 I9 2 F9", " 9 | . . . . . . . . . A .");
    assertThat(screen.type("2").words()).contains("Side line", "in a variation");
    assertThat(screen.type(Keys.TAB).words()).contains("Move 2 of 3: o played I9.");
    assertThat(screen.type(Keys.TAB + "p").words()).contains(">2 o F9", "Your move.");
    SavedGames games = user.player.store().games();
    for (SavedGames.Entry entry : games.list()) {
      assertThat(games.read(entry)).contains("C[Side line]", "W[ig];B[gg]");
    }
  }

  @Test
  void thePromptWorksInALessonAndCompletesItsCommands() {
    assertThat(screen.type("\r:h6\r").words()).contains("Well done!");
    assertThat(screen.type(":ne" + Keys.TAB).frame()).contains(": next");
    assertThat(screen.type(Keys.ENTER).frame()).contains("Lesson 2 of");
  }

  @Test
  void quittingTriesTheDiskAgainAndElseSaysWhatWouldBeLost() throws IOException {
    Path inTheWay =
        Files.createFile(Files.createDirectories(folder.resolve("home")).resolve("games"));
    user.command("new two-players").type(" mpt ");
    assertThat(screen.type("q").words())
        .contains("Quit anyway? Leaving loses the latest moves of 2 games.");
    screen.type("n");
    Files.delete(inTheWay);
    assertThat(screen.type("q").words()).contains("Quit Gomoku?");
    assertThat(user.player.store().games().list()).hasSize(2);
  }

  @Test
  void drawingAgainChangesNothingAndStartsNoWork() {
    user.command("new level 3").type(" ");
    user.think().type("t");
    int asked = user.tasksSubmitted;
    String frame = screen.frame();
    for (int again = 0; again < 3; again++) {
      assertThat(screen.resize(40, 12).resize(80, 24).frame()).isEqualTo(frame);
    }
    assertThat(user.tasksSubmitted).isEqualTo(asked);
  }

  @Test
  void thePromptShowsTheEndOfALongRunOfWideCharacters() {
    assertThat(screen.type(":" + "五".repeat(500) + "end").frame()).contains("五五end");
  }
}
