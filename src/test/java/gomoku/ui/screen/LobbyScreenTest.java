package gomoku.ui.screen;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Engine;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.TestLobby;
import gomoku.match.LocalEngines;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyScreenTest {
  private final TestLobby club = new TestLobby();
  private final LocalEngines engines = new LocalEngines(Engine::new);
  private final TestWindow ann = arrive(ANN);
  private final TestWindow bob = arrive(BOB);
  private TestWindow x;
  private TestWindow o;

  @AfterEach
  void close() {
    engines.close();
  }

  @Test
  void theLobbyShowsChallengesGamesAndPeople() {
    bob.click("Board").click("Rules").click("Opening").click("Game ").click("Challenge anyone");
    bob.type("/Anyone for Swap2?" + Keys.ENTER);
    club.pair(Terms.CHALLENGE, CAT, club.lobby.guest("cat"));
    assertThat(later(ann).frame())
        .isEqualTo(
            """
             GOMOKU  Lobby: you are ann

             -- Find a game ------------------  -- Your challenge -------------------------
             > p  Play anyone now                 Board    < 15 x 15        >
               c  Challenge anyone                Rules    < five or more   >
               i  Invite a friend                 Opening  < free           >
               e  Enter a code                    Clock    < 10 min + 5 s   >
               v  Events                          Game     < rated          >
               g  Your games
             -- Challenges to take, games to watch ----------------------------------------
               Challenge 1: bob, 16x16 standard swap2 10+5 casual
               Game 2: cat#guest1 v cat#CCCCCC, 15x15 freestyle 10+5
             -- Talk ----------------------------------------------------------------------
               bob: Anyone for Swap2?




             -- Here: 4 -------------------------------------------------------------------
               ann, bob, cat#CCCCCC (playing), cat#guest1 (playing)


             Play whoever is nearest your rating, or the next to come.
             arrows choose  enter go  / talk  r ratings  o own profile  ? help  esc back
            """);
  }

  @Test
  void aFriendJoinsByCodeAndTheGameIsPrivate() {
    String code = ann.type("i").words().replaceFirst(".*Your code is (\\w+).*", "$1");
    assertThat(bob.type("eZZZZZZ" + Keys.ENTER).words()).contains("No game or event has that code");
    bob.type("e" + code + Keys.ENTER);
    assertThat(later(ann).frame()).contains("Private", "bob", "10:00");
    assertThat(arrive(CAT).frame()).contains("None just now.");
  }

  @Test
  void theSelectionFollowsItsLineWhenAnotherGoes() {
    LobbyConnection cat = club.lobby.enter(CAT);
    cat.challengeAnyone(TestLobby.rated(Terms.CHALLENGE));
    bob.type("c");
    club.lobby.enter(club.lobby.guest("dan")).challengeAnyone(TestLobby.rated(Terms.CHALLENGE));
    later(ann).type(Keys.END + Keys.UP);
    cat.close();
    assertThat(later(ann).frame()).contains("> Challenge 2: bob");
    bob.type("x");
    assertThat(later(ann).frame()).doesNotContain("> Challenge");
  }

  @Test
  void thereAreNoHintsOrThreatMarks() {
    pair();
    play("h8 a1 i8 a2 j8");
    assertThat(o.type("t!").frame())
        .contains("no hints against a person")
        .doesNotContain(" ! ", "three");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hint", "review", "retry", "from 1", "new", "load x", "h8 i9", "puzzle"})
  void nothingTypedBringsTheEngineToAGameBetweenPeopleOrLeavesIt(String typed) {
    pair();
    play("h8 a1");
    assertThat(x.type(":" + typed + Keys.ENTER).pass(200).words())
        .contains("g give up", ">2 o A1")
        .doesNotContain("Hint:", "Reviewing");
    assertThat(o.words()).doesNotContain("dropped");
  }

  @Test
  void aPlayerWhoStepsAwayFromTheBoardGetsNoHintElsewhere() {
    pair();
    assertThat(x.type("mym").type(":h8 i9" + Keys.ENTER + "t").words())
        .contains("The coach is off");
  }

  @Test
  void aChallengeCanHaveAnyOpeningAndClock() {
    ann.type(":challenge pro 7+2" + Keys.ENTER);
    later(bob).click("Challenge 1: ann");
    assertThat(later(ann).words()).contains("7:00", "place stone 1, an x, on the centre.");
  }

  @Test
  void theKeyOfALocalRematchAsksForOne() {
    pair();
    assertThat(x.type("gyy").words()).contains("You asked for a rematch.");
  }

  @Test
  void anOfferIsAskedAndAnswered() {
    pair();
    play("h8");
    assertThat(x.type("u").words()).contains("You asked for a take-back.");
    assertThat(o.words()).contains("asks for a take-back.", "y accept n decline");
    o.click("y accept");
    assertThat(x.words()).contains("accepted the take-back. Your move.");
    o.type("=");
    x.type("n");
    assertThat(o.words()).contains("declined the draw.");
  }

  @Test
  void theClockCountsDownAndALossOnTimeIsAnnounced() {
    pair();
    club.pass(1000);
    assertThat(o.pass(1000).frame()).contains("9:59");
    club.pass(600_000);
    assertThat(x.words()).contains("wins: you ran out of time.");
  }

  @Test
  void aFinishedGameCanBeReviewedAndARematchChangesSides() {
    pair();
    play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    assertThat(x.words()).contains("You win: H8 to L8.");
    o.type("y").type("e").await("Review");
    x.click("Accept");
    assertThat(o.words()).contains("> x You", "Your move.");
  }

  @Test
  void leavingAsksFirstAndTheLobbyLeadsBack() {
    pair();
    assertThat(x.type(Keys.ESC).type("m").words()).contains("You lose your rated game unless");
    x.type("y");
    assertThat(o.words()).contains("has dropped, and has 2:00 to return.");
    assertThat(x.click("Play on at your game").words()).contains("Your move.");
    assertThat(o.words()).doesNotContain("dropped");
  }

  @Test
  void aWaitingPlayerWhoWatchesAGameIsFetchedForTheirOwn() {
    club.pair(Terms.CHALLENGE, CAT, club.lobby.guest("dan"));
    assertThat(later(ann.type("c")).click("Game 1: ").words()).contains("You are watching");
    bob.type("p");
    assertThat(later(ann).words()).contains("You", "bob", "g give up");
  }

  @Test
  void aSmallTerminalStillReachesEveryLine() {
    bob.type("c");
    assertThat(later(ann).resize(60, 20).frame())
        .contains("Enter a code", "Clock", "Challenge 1: bob", "Here: 2");
    assertThat(ann.resize(40, 12).type(Keys.END).frame()).contains("> Challenge 1: bob");
  }

  @Test
  void aSmallTerminalCutsNothingFromTheHelpOrTheResult() {
    pair();
    assertThat(x.resize(60, 20).type("?").words())
        .contains("The review comes after the game.")
        .doesNotContain("...");
    assertThat(x.type(Keys.ESC).type("gy").words()).contains("You lost").doesNotContain("...");
  }

  @Test
  void helpThatDoesNotFitEndsInDots() {
    pair();
    x.type("?");
    for (int rows = 12; rows <= 20; rows++) {
      assertThat(x.resize(60, rows).words()).containsAnyOf("...", "after the game.");
    }
  }

  @Test
  void theStudyBoardsEngineIsOffDuringAGameAgainstAPerson() {
    TestWindow second = arrive(ANN).type(Keys.ESC).type("it").await("Best for x");
    pair();
    assertThat(second.type(" ").frame()).contains("1 x H8").doesNotContain("Best for");
    for (String key : List.of("t", "=", "e", "p")) {
      assertThat(second.type(key).words()).contains("The engine is off");
    }
    assertThat(later(ann).type("gy").words()).contains("You lost");
    assertThat(second.type("t").frame()).contains("Best for o");
    second.type("t");
  }

  private TestWindow later(TestWindow window) {
    club.pass(200);
    return window.pass(200);
  }

  private TestWindow arrive(Member member) {
    return new TestWindow().enter(club, engines, member);
  }

  private void pair() {
    ann.type("p");
    bob.type("p");
    boolean annOpens = later(ann).words().contains("Your move.");
    x = annOpens ? ann : bob;
    o = annOpens ? bob : ann;
  }

  private void play(String points) {
    String[] each = points.split(" ");
    for (int move = 0; move < each.length; move++) {
      (move % 2 == 0 ? x : o).clickPoints(each[move]);
    }
  }
}
