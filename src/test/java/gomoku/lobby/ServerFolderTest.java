package gomoku.lobby;

import static gomoku.lobby.Club.ANN;
import static gomoku.lobby.Club.BOB;
import static gomoku.rules.Swap2.Role.OPENER;
import static gomoku.rules.Swap2.Role.RESPONDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.Club.Pair;
import gomoku.rules.Rule;
import gomoku.rules.Swap2.Stage;
import gomoku.store.SavedGames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerFolderTest {
  private static final Conditions SWAP2 =
      new Conditions(13, Rule.RENJU, true, new TimeControl(5, 3));

  @TempDir private Path home;
  private final List<String> log = new ArrayList<>();

  @Test
  void aGameResumesAfterACrashWithTheDowntimeOnNobodysClock() throws IOException {
    Club before = new Club(folder());
    Pair pair = before.pair(SWAP2);
    before.pass(20_000);
    pair.play("g7 g8 g9");

    Club after = new Club(folder());
    after.pass(3_600_000);
    folder().unfinished().forEach(after.lobby::resume);
    after.pass(3_600_000);
    Scoresheet sheet =
        Club.seat(after.lobby.enter(ANN).awaited().orElseThrow()).duel().view().sheet();
    after.pass(1000);
    assertThat(sheet.match().game()).isEqualTo(pair.x().view().match().game());
    assertThat(sheet.match().stage()).isEqualTo(Stage.RESPONDER_CHOOSES);
    assertThat(sheet.opener()).isEqualTo(pair.x().member());
    assertThat(sheet.conditions()).isEqualTo(SWAP2);
    assertThat(sheet.clocks().left(OPENER, after.millis())).isEqualTo(283_000);
    assertThat(sheet.clocks().left(RESPONDER, after.millis())).isEqualTo(299_000);
  }

  @Test
  void anOrderlyStopSavesTheRunningClock() throws IOException {
    Club club = new Club(folder());
    club.pair(SWAP2);
    club.pass(20_000);
    club.lobby.suspend();
    assertThat(folder().unfinished().get(0).clocks().opener()).isEqualTo(280_000);
  }

  @Test
  void aFinishedGameGoesToEachKeyAndHoldsNoGuestsCode() throws Exception {
    Club club = new Club(folder());
    Member guest = club.lobby.guest("dan");
    club.pair(SWAP2, ANN, guest).x().resign();
    SavedGames games = folder().store(ANN).games();
    assertThat(games.list()).hasSize(1);
    assertThat(games.read(games.list().get(0)))
        .contains("dan#guest1", "+R")
        .doesNotContain(guest.id());
    assertThat(folder().store(BOB).games().list()).isEmpty();
    assertThat(home.resolve("games")).isEmptyDirectory();
    assertThat(home.resolve("players").resolve(guest.id())).doesNotExist();
  }

  @Test
  void versionOneStillOpens() throws IOException {
    ServerFolder folder = folder();
    Files.writeString(home.resolve("games/one.sgf"), fixture());
    Scoresheet sheet = folder.unfinished().get(0);
    assertThat(sheet.match().game()).hasToString("15x15 freestyle h8 i9");
    assertThat(List.of(sheet.opener(), sheet.responder()))
        .containsExactly(ANN, new Member("K7MQ2X", "dan#guest1", true));
    assertThat(sheet.clocks())
        .isEqualTo(new Clocks(new TimeControl(5, 3), 283_000, 291_500, null, 0));
    assertThat(sheet.listed()).isFalse();
  }

  @Test
  void aDamagedGameIsLoggedAndLeftAlone() throws IOException {
    ServerFolder folder = folder();
    List<String> texts =
        List.of(
            "",
            fixture().substring(0, 40),
            fixture().replace("key aa", "key ../aa"),
            fixture().replace("5+3", "soon"),
            fixture().replace("XDV[1]", "XDV[2]"));
    for (int index = 0; index < texts.size(); index++) {
      Files.writeString(home.resolve("games/" + index + ".sgf"), texts.get(index));
    }
    assertThat(folder.unfinished()).isEmpty();
    assertThat(log).hasSize(texts.size()).allMatch(line -> line.startsWith("skipped"));
    assertThat(home.resolve("games/4.sgf")).hasContent(texts.get(4));
  }

  private ServerFolder folder() throws IOException {
    return new ServerFolder(home, (event, detail) -> log.add(event + " " + detail));
  }

  private static String fixture() throws IOException {
    try (InputStream in = ServerFolderTest.class.getResourceAsStream("duel-v1.sgf")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
