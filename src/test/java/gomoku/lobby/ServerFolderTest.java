package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.rules.Role.OPENER;
import static gomoku.rules.Role.RESPONDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.TestLobby.Pair;
import gomoku.match.Clocks;
import gomoku.match.HandTicker;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.match.TimeControl;
import gomoku.match.UnsavedGames;
import gomoku.rules.Decision;
import gomoku.rules.Step;
import gomoku.rules.Stone;
import gomoku.store.SavedGames;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerFolderTest {
  private static final Terms SWAP2 = TestLobby.terms("13 renju swap2 5+3");

  @TempDir private Path home;
  private final List<String> log = new ArrayList<>();

  @Test
  void aGameResumesAfterACrashWithTheDowntimeOnNobodysClock() throws Exception {
    TestLobby before = new TestLobby(folder());
    Pair pair = before.pair(SWAP2);
    before.pass(20_000);
    pair.play("g7 g8 g9");

    TestLobby after = new TestLobby(folder());
    after.pass(3_600_000);
    folder().resumeAll(after.lobby);
    after.pass(3_600_000);
    MatchState state =
        TestLobby.seat(after.lobby.enter(ANN).awaited().orElseThrow()).match().state();
    after.pass(1000);
    assertThat(state.game()).isEqualTo(pair.match().state().game());
    assertThat(state.opening().step()).isInstanceOf(Step.Choose.class);
    assertThat(state.seats().opener()).isEqualTo(pair.opener());
    assertThat(state.terms()).isEqualTo(SWAP2);
    assertThat(state.clocks().left(OPENER, after.millis())).isEqualTo(283_000);
    assertThat(state.clocks().left(RESPONDER, after.millis())).isEqualTo(299_000);
  }

  @Test
  void anOrderlyStopSavesTheRunningClock() throws Exception {
    TestLobby club = new TestLobby(folder());
    club.pair(SWAP2);
    club.pass(20_000);
    club.lobby.suspend();
    assertThat(resumed(ANN).match().state().clocks().opener()).isEqualTo(280_000);
  }

  @Test
  void aFinishedGameGoesToEachKeyAndHoldsNoGuestsCode() throws Exception {
    TestLobby club = new TestLobby(folder());
    Member guest = club.lobby.guest("dan");
    club.pair(SWAP2, ANN, guest).x().resign();
    SavedGames games = folder().store(ANN).games();
    assertThat(games.list()).hasSize(1);
    assertThat(games.read(games.list().get(0)))
        .contains("dan#guest1", "+R", "TM[300]", "DT[")
        .doesNotContain(guest.id());
    assertThat(folder().store(BOB).games().list()).isEmpty();
    assertThat(home.resolve("games")).isEmptyDirectory();
    assertThat(home.resolve("players").resolve(guest.id())).doesNotExist();
  }

  @Test
  void versionOneStillOpens() throws Exception {
    folder();
    Files.writeString(home.resolve("games/one.sgf"), fixture());
    MatchState state = resumed(ANN).match().state();
    assertThat(state.game()).hasToString("15x15 freestyle h8 i9");
    assertThat(List.of(state.seats().opener(), state.seats().responder()))
        .containsExactly(ANN, new Member("K7MQ2X", "dan#guest1", true));
    assertThat(state.clocks())
        .isEqualTo(new Clocks(new TimeControl(300_000, 3000), 283_000, 291_500, null, 0));
    assertThat(resumed(ANN).kind().listed()).isFalse();
  }

  @Test
  void aDamagedGameIsLoggedAndLeftAlone() throws Exception {
    folder();
    List<String> texts =
        List.of(
            "",
            fixture().substring(0, 40),
            fixture().replace("key aa", "key ../aa"),
            fixture().replace("5+3", "soon"),
            fixture().replace("XDV[1]", "XDV[5]"));
    for (int index = 0; index < texts.size(); index++) {
      Files.writeString(home.resolve("games/" + index + ".sgf"), texts.get(index));
    }
    assertThat(restarted().lobby.unfinished(ANN)).isEmpty();
    assertThat(log).hasSize(texts.size()).allMatch(line -> line.startsWith("skipped"));
    assertThat(home.resolve("games/4.sgf")).hasContent(texts.get(4));
  }

  @Test
  void theServerKeepsAFinishedGameUntilEachPlayerHasItOnce() throws Exception {
    TestLobby club = new TestLobby(folder());
    Pair pair = club.pair(SWAP2);
    Path inTheWay =
        Files.createFile(
            Files.createDirectories(home.resolve("players").resolve(pair.responder().id()))
                .resolve("games"));
    pair.x().resign();
    assertThat(pair.x().saveFailure()).isEmpty();
    assertThat(pair.o().saveFailure()).isPresent();
    restarted();
    club.pass(UnsavedGames.RETRY_MILLIS);
    assertThat(home.resolve("games")).isNotEmptyDirectory();

    Files.delete(inTheWay);
    club.pass(UnsavedGames.RETRY_MILLIS);
    assertThat(pair.o().saveFailure()).isEmpty();
    assertThat(home.resolve("games")).isEmptyDirectory();
    assertThat(folder().store(ANN).games().list()).hasSize(1);
    assertThat(folder().store(BOB).games().list()).hasSize(1);
  }

  @Test
  void aVersionOneGameGoesOnFromTheMiddleOfSwap2() throws Exception {
    folder();
    String text = fixture("adjourned-swap2-v1.sgf");
    Files.writeString(home.resolve("games/one.sgf"), text);
    Member player = new Member(text.replaceFirst("(?s).*XDP\\[key (\\w+).*", "$1"), "", false);
    Pair pair = TestLobby.seat(resumed(player));
    pair.play("a1 b2");
    assertThat(pair.x().decide(new Decision.Side(Stone.O))).isEmpty();
    MatchState state = resumed(player).match().state();
    assertThat(state.side(OPENER)).contains(Stone.O);
    assertThat(state.clocks().opener()).isEqualTo(302_665);
    assertThat(home.resolve("games/one.sgf")).content().contains("PW[bob#").doesNotContain("XDC");
  }

  @Test
  void aVersionTwoGameGoesOnlyToThePlayerWhoLacksIt() throws Exception {
    folder();
    Files.writeString(home.resolve("games/two.sgf"), fixture("half-delivered-v2.sgf"));
    restarted();
    assertThat(folder().store(ANN).games().list()).isEmpty();
    assertThat(folder().store(BOB).games().list()).hasSize(1);
    assertThat(home.resolve("games")).isEmptyDirectory();
  }

  private TestLobby restarted() throws Exception {
    TestLobby club = new TestLobby(folder());
    folder().resumeAll(club.lobby);
    return club;
  }

  private ListedMatch resumed(Member member) throws Exception {
    return restarted().lobby.enter(member).awaited().orElseThrow();
  }

  private ServerFolder folder() throws Exception {
    return new ServerFolder(
        home, new HandTicker(), (event, detail) -> log.add(event + " " + detail));
  }

  private static String fixture() throws Exception {
    return fixture("private-v1.sgf");
  }

  private static String fixture(String name) throws Exception {
    try (InputStream in = ServerFolderTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
