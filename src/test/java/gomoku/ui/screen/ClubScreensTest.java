package gomoku.ui.screen;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static gomoku.lobby.TestLobby.DAN;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Engine;
import gomoku.lobby.TestLobby;
import gomoku.match.LocalEngines;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClubScreensTest {
  private static final String NASTY = "\u009b2J\u202e');DROP TABLE x;--";

  private final LocalEngines engines = new LocalEngines(Engine::new);
  private TestLobby server;
  private TestWindow ann;

  @BeforeEach
  void start(@TempDir Path home) {
    server = new TestLobby(home);
    ann = arrive(ANN);
  }

  @AfterEach
  void close() {
    engines.close();
  }

  @Test
  void anEventIsMadeInAFormAndEnteredByItsCode() throws Exception {
    ann.type("vn").click("Name").type("Friday night" + Keys.ENTER).click("Rounds").click("Rounds");
    Frames.assertShows(ann, "club-new-event");
    ann.type("c");
    TestWindow bob = arrive(BOB).type("v");
    Frames.assertShows(bob, "club-events");
    String code = server.event(1).code();
    assertThat(bob.click("Friday night").words()).contains("ask ann").doesNotContain(code);
    bob.type("e" + code + Keys.ENTER).type("/Good luck, all" + Keys.ENTER);
    Frames.assertShows(later(ann), "club-event-gathering");
  }

  @Test
  void anEventIsFollowedFromItsBoardsToItsStandingsAndAGameInThem() throws Exception {
    server.start(server.gather("rounds 2 9 5+3 break 30", ANN, BOB, CAT, DAN));
    Frames.assertShows(later(ann), "club-event-board");
    assertThat(ann.type("q").words()).contains("You lose your rated game unless");
    Frames.assertShows(later(ann.type("nm")), "club-event-running");
    assertThat(server.lobby.enter(ANN).awaited().orElseThrow().match().view().attendance().away())
        .hasSize(1);
    TestLobby.Pair first = server.boardOf(ANN);
    ann.type("p");
    first.wonBy(ANN);
    server.boardOf(BOB).drawn();
    Frames.assertShows(later(ann), "club-event-result");

    ann.type("mg");
    assertThat(later(ann).words()).contains("Round 2, rated");
    server.boardOf(CAT).wonBy(CAT);
    server.boardOf(ANN).wonBy(ANN);
    Frames.assertShows(later(ann).type("m"), "club-event-over");
    assertThat(ann.type(Keys.LEFT + Keys.TAB + Keys.ENTER).words())
        .contains("Study", "2 o A1", "cat#CCCCCC resigned");
  }

  @Test
  void anOrganiserCorrectsAResultFromItsRow() throws Exception {
    server.start(server.gather("rounds 2 break 600", ANN, BOB, CAT, DAN));
    later(ann);
    server.boardOf(ANN).wonBy(CAT);
    later(ann).type("m" + Keys.TAB + "r").click("ann wins");

    Frames.assertShows(later(ann), "club-event-ruled");
  }

  @Test
  void gamesByDaysAreShownOnArrivalAndGoneThroughWithOneKey() throws Exception {
    server.start(
        server.gather("round-robin 3d", BOB, CAT, DAN, TestLobby.member(1), TestLobby.member(2)));
    ann.type(":challenge @bob 7d renju" + Keys.ENTER);
    TestWindow bob = arrive(BOB);
    Frames.assertShows(bob, "club-own-games");

    assertThat(bob.type("]").words()).contains("Your move.", "3d 0h", "] next game");
    assertThat(bob.type("]").words()).contains("o p1 ");
    assertThat(bob.type(" ]").words())
        .contains("o p2 ", "Your move.")
        .doesNotContain("] next game");
    assertThat(bob.type(" q").words()).contains("Quit Gomoku?");
  }

  @Test
  void theRatingsLeadToAProfileAndThatToTheStudyBoard() throws Exception {
    server.pair(Terms.CHALLENGE, ANN, BOB).wonBy(BOB);
    server.pair(TestLobby.terms("standard 3+2"), BOB, CAT).drawn();
    server.pair(Terms.CHALLENGE, BOB, Member.withKey("ee", "ann", "EEEEEEEE")).wonBy(BOB);
    Frames.assertShows(ann.type("r"), "club-ratings");
    assertThat(ann.type(Keys.RIGHT).words()).contains("Standard: 2 players");
    Frames.assertShows(ann.type(Keys.LEFT + Keys.ENTER), "club-profile");
    assertThat(ann.type(Keys.ENTER).words()).contains("Study", "2 o A1", "ann#EEEEEE resigned");
  }

  @Test
  void theTalkCanBeReadBackAndSomeoneMutedFromTheirProfile() throws Exception {
    arrive(BOB).type("/" + "A long message wraps, and is set in. ".repeat(4) + Keys.ENTER);
    arrive(CAT).type("/" + NASTY + Keys.ENTER);
    Frames.assertShows(later(ann).type("\\"), "club-talk");
    ann.type(Keys.ESC).type(":profile bob" + Keys.ENTER + "u").type(Keys.ESC);
    assertThat(ann.words()).contains("cat: ").doesNotContain("bob: ");
  }

  @Test
  void aSpectatorsTalkReachesThePlayersScreenWithTheResult() {
    ann.type("c");
    server.lobby.enter(BOB).pairQuickly(TestLobby.rated(Terms.CHALLENGE));
    TestLobby.Pair pair = server.boardOf(BOB);
    arrive(CAT).click("Game 1: ").type("/try h8" + Keys.ENTER);
    assertThat(later(ann).words()).contains("1 watching").doesNotContain("try h8");
    assertThat(ann.type("\\").words()).doesNotContain("try h8");
    pair.wonBy(ANN);
    assertThat(later(ann).words()).contains("cat (watching): try h8", "Your rating: 1662 (+162).");
  }

  @Test
  void codesInTalkAndNamesReachNoTerminal() {
    Member odd = Member.withKey("ee", "\033]0;x\007\u202e", "EEEEEEEE");
    server.pair(Terms.CHALLENGE, odd, BOB).wonBy(odd);
    TestWindow other = arrive(odd);
    other.type("/" + Keys.paste("\033]0;x\007" + NASTY) + Keys.ENTER);
    other.type(":create name " + Keys.paste(NASTY) + Keys.ENTER);

    assertThat(later(ann).words()).contains("?]0;x??: ", "');DROP TABLE x;--");
    assertThat(ann.type("v").click("DROP TABLE").words()).contains("ask ?]0;x?? for");
    assertThat(ann.type(Keys.ENTER).words()).contains("Profile: ?]0;x??#EEEEEE");
    assertThat(ann.type(Keys.ENTER).words()).contains("Study", "#EEEEEE");
    for (TestWindow window : List.of(ann, other)) {
      assertThat(window.terminal().output()).doesNotContain("\033]", "\007", "\u009b", "\u202e");
    }
  }

  @ParameterizedTest
  @CsvSource({"40, 12", "60, 20", "80, 24"})
  void everyLineOfALargeEventCanBeReached(int columns, int rows) throws Exception {
    server.start(
        server.gather(
            "", IntStream.range(0, 64).mapToObj(TestLobby::member).toArray(Member[]::new)));
    ann.resize(columns, rows).type(":standings 1" + Keys.ENTER);
    assertThat(ann.type(Keys.TAB + Keys.UP).words()).contains("> 1 p63 ");
    assertThat(ann.type(Keys.END).words()).contains("> p63 v p31: playing");
  }

  private TestWindow later(TestWindow window) {
    server.pass(500);
    return window.pass(3000);
  }

  private TestWindow arrive(Member member) {
    return new TestWindow().enter(server, engines, member);
  }
}
