package gomoku.ui.screen;

import static gomoku.ui.screen.Frames.assertShows;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.match.Terms;
import gomoku.rules.OpeningRules;
import gomoku.rules.Rule;
import gomoku.store.Setting;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameScreenTest {
  private static final String FOUR_EACH = "a1 a2 b1 b2 c1 c2 d1 d2";
  private static final String SIX = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g5 d1";

  private TestPlayer user;
  private TestWindow screen;

  @BeforeEach
  void sitDown(@TempDir Path home) {
    user = new TestPlayer(home);
    screen = user.screen;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wwasddd ",
        "WWASDDD\r",
        "kkhjlll ",
        "\033[A\033OA\033[D\033[B\033[C\033[C\033OC\r"
      })
  void everySetOfKeysMovesAndPlaces(String keys) {
    user.start(TestPlayer.twoPlayers(15, Rule.FREESTYLE));
    assertThat(screen.type(keys).frame()).contains("1 x J9", "[x]");
  }

  @Test
  void theCursorStopsAtTheEdge() {
    user.start(TestPlayer.twoPlayers(5, Rule.FREESTYLE));
    assertThat(screen.type("aaaassss ").frame()).contains("1 x A1");
  }

  @Test
  void anOccupiedPointGetsAMessageAndKeepsTheTurn() {
    user.start(TestPlayer.twoPlayers(15, Rule.FREESTYLE));
    assertThat(screen.type("  ").frame()).contains("H8 is already taken. Player 2 (o) to move.");
  }

  @Test
  void theStoneShowsAtOnceAndKeysStayLiveWhileTheComputerThinks() {
    user.start(TestPlayer.against(8)).type(" w");
    assertThat(screen.frame()).contains("(x)", "cursor H9", "Dragon is thinking...");
    assertThat(screen.pass(2000).frame()).contains("thinking... 2 s", "f force a move");
    assertThat(screen.type("m").frame()).contains("Continue");
    assertThat(screen.type("cqy").isRunning()).isFalse();
  }

  @Test
  void forcingAMoveGetsOneWithoutWaiting() {
    user.start(TestPlayer.against(8)).type(" f");
    assertThat(user.think().frame()).contains("Dragon played", "Your move.", "cursor H8");
  }

  @Test
  void undoWhileTheComputerThinksDropsItsReply() {
    user.start(TestPlayer.against(3)).type(" u");
    assertThat(user.think().frame()).contains("None yet.", "Taken back. Your move.");
  }

  @Test
  void undoAndRedoMoveTheMarkAndTheList() {
    String before = user.played(15, Rule.FREESTYLE, "h8 i9").type("w").frame();
    assertThat(screen.type("u").frame()).contains("(x)", "r redo").doesNotContain("2 o I9");
    assertThat(screen.click("r redo").frame().lines().limit(21))
        .isEqualTo(before.lines().limit(21).toList());
  }

  @Test
  void aFourThatWasUndoneDoesNotWin() {
    user.played(15, Rule.FREESTYLE, FOUR_EACH).type("uu");
    assertThat(user.command("e1").frame()).contains("Player 2 (o) to move.");
  }

  @Test
  void aRematchChangesSidesAndCarriesTheScore() {
    user.start(TestPlayer.against(5));
    user.lose().type("y");
    assertThat(user.think().words()).contains("x Owl (level 5 of 8) 1 win", "o You 0 wins", "1 x ");
  }

  @Test
  void undoAfterLosingGoesBackToThePlayersTurnAndTheScoreFollows() {
    user.start(TestPlayer.against(5));
    assertThat(user.lose().frame()).contains("1 win", "Owl wins");
    assertThat(screen.type("u").frame()).contains("Your move.").doesNotContain("1 win");
    assertThat(screen.type("r").frame()).contains("1 win").doesNotContain("2 wins");
  }

  @Test
  void aLossIsExplainedAndCanBeReviewedAndRetried() {
    user.hurried = false;
    user.start(TestPlayer.against(5));
    assertThat(user.lose().words())
        .contains("Where it turned")
        .containsPattern("At move \\d+\\. Can you");
    String move = screen.words().replaceFirst(".*At move (\\d+).*", "$1");
    assertThat(screen.type("e").frame()).contains("Review");
    assertThat(screen.type(Keys.ESC).click("Retry").words())
        .contains("A new game from move " + move + ". Your move.", "Owl (level 5 of 8)");
  }

  @Test
  void aStraySpaceDoesNotDismissTheResult() {
    user.played(15, Rule.FREESTYLE, FOUR_EACH + " e1");
    assertThat(screen.type(" ").frame()).contains("Player 1 (x) wins");
    assertThat(screen.pass(500).type(" ").frame()).contains("A rematch");
  }

  @Test
  void aFullBoardIsAnnouncedAsADraw() {
    String moves = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assertThat(user.played(5, Rule.FREESTYLE, moves).frame()).contains("draw: the board is full");
  }

  @Test
  void theFlourishSweepsTheWinningLineAndThenRests() {
    user.played(15, Rule.FREESTYLE, FOUR_EACH + " e1");
    String unlit = screen.terminal().style(7, 18);
    assertThat(screen.pass(200).terminal().style(7, 18)).isNotEqualTo(unlit);
    int sent = screen.pass(1000).terminal().bytes();
    assertThat(screen.pass(1000).terminal().bytes()).isEqualTo(sent);
  }

  @Test
  void theStatusSaysWhySixDoesNotWin() {
    assertThat(user.played(15, Rule.STANDARD, SIX).words())
        .contains("only exactly five wins", "Player 2 (o) to move.");
  }

  @Test
  void theReasonOutlastsTheComputersReply() {
    user.start(TestPlayer.against(1));
    user.command("(;GM[4]SZ[15]RU[standard]AB[ao][bo][co][eo][fo]AW[hh][aa][oa][oo][ha]PL[B])");
    user.command("d1");
    assertThat(user.think().words()).contains("only exactly five wins", "Your move.");
  }

  @Test
  void aForbiddenPointIsMarkedAndRefusedWithItsReason() throws IOException {
    user.played(15, Rule.RENJU, "f8 a1 g8 a3 h9 a5 h10 a7");
    assertShows(screen.clickPoints("h8").type("s"), "forbidden");
    assertThat(screen.type(" ").frame()).doesNotContain("#");
  }

  @Test
  void swap2IsGuidedStepByStep() throws IOException {
    user.start(
        TestPlayer.twoPlayers(15, Rule.STANDARD)
            .withOpening(OpeningRules.named("swap2").orElseThrow()));
    assertThat(screen.frame()).contains("place stone 1 of 3");
    assertShows(screen.clickPoints("h8 i9 k6"), "swap2");
    assertThat(screen.click("Place two").frame()).contains("place stone 4 of 5");
    assertThat(screen.clickPoints("c3 m12").type("o").words())
        .contains("> o Player 1", "x Player 2");
  }

  @Test
  void theComputerOffersASwap2OpeningWhichResumesWhereItWasLeft() {
    user.start(
        TestPlayer.against(1)
            .withFirst(Terms.First.AI)
            .withOpening(OpeningRules.named("swap2").orElseThrow()));
    assertThat(user.think().frame()).contains("3 x ", "Take x");
    assertThat(screen.type("mc").type("x").frame()).contains("You took x", "Chick is thinking");
  }

  @Test
  void theFifthsOnOfferAreShownAndTheOneKeptIsStillNamedAfterTheReply() throws IOException {
    user.start(
        TestPlayer.against(8)
            .withRule(Rule.RENJU)
            .withOpening(OpeningRules.named("rif").orElseThrow()));
    screen.clickPoints("h8 i9 f6");
    assertThat(user.think().words()).contains("Dragon took o");
    assertShows(screen.clickPoints("e5"), "fifths");
    screen.clickPoints("d4");
    assertThat(user.think().words()).containsPattern("Dragon kept (E5|D4)\\. Dragon played");
  }

  @Test
  void threatsAreMarkedAndNamedOnRequest() {
    user.played(15, Rule.FREESTYLE, "h8 a1 i8 a3 j8");
    assertThat(screen.frame()).doesNotContain("open three");
    assertThat(screen.type("!").frame()).contains("! x x[x]!", "has an open three, H8 to J8");
  }

  @Test
  void aHintGivesTheIdeaAndThenThePointWhileKeysStayLive() {
    user.played(15, Rule.FREESTYLE, FOUR_EACH).type("tw");
    assertThat(screen.frame()).contains("Looking for a hint...", "cursor D3");
    assertThat(user.think().frame()).contains("Hint: ").doesNotContain("E1", "x *");
    assertThat(screen.type("t").frame()).contains("E1", "x x x x[*]");
  }

  @Test
  void aLateHintIsDropped() {
    user.played(15, Rule.FREESTYLE, "h8").type("tw ");
    assertThat(user.think().frame()).doesNotContain("Hint");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void remarksAndTheBellFollowTheSettings(boolean on) {
    user.player.store().set(Setting.REMARKS, on);
    user.player.store().set(Setting.BELL, on);
    user.start(TestPlayer.against(5));
    // Owl's portrait has quotation marks too, but no letter after one.
    assertThat(user.lose().words().matches(".*\"[A-Z].*")).isEqualTo(on);
    assertThat(screen.terminal().output().contains("\007")).isEqualTo(on);
  }

  @Test
  void escNeitherQuitsNorLeavesAndQuittingAsks() {
    String game = user.start(TestPlayer.against(1)).frame();
    assertThat(screen.type(Keys.ESC).frame()).isEqualTo(game);
    assertThat(screen.type("q").frame()).contains("Quit Gomoku?");
    assertThat(screen.type(" n").frame()).isEqualTo(game);
    assertThat(screen.type(Keys.CTRL_C).isRunning()).isFalse();
    assertThat(screen.terminal().isRestored()).isTrue();
  }

  @Test
  void thePromptCanBeEditedAndExplainsWhatItDoesNotKnow() {
    user.start(TestPlayer.twoPlayers(15, Rule.FREESTYLE));
    assertThat(user.command("x9" + Keys.LEFT + Keys.BACKSPACE + "J").frame()).contains("1 x J9");
    assertThat(user.command("z99").frame()).contains("Z99 is off the 15x15 board");
    assertThat(user.command("castle").frame()).contains("'castle' is not a point");
    assertThat(user.command("UNDO").frame()).contains("None yet.");
    assertThat(user.command("new size 9 renju").frame()).contains("9x9  Renju");
  }
}
