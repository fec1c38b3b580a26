package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import gomoku.club.Club;
import gomoku.club.EventFormat;
import gomoku.club.EventPlan;
import gomoku.club.MemberRating;
import gomoku.club.PastGame;
import gomoku.club.RatingList;
import gomoku.club.Sanction;
import gomoku.club.Standing;
import gomoku.lobby.TestLobby.Pair;
import gomoku.match.HandTicker;
import gomoku.match.Member;
import gomoku.match.UnsavedGames;
import gomoku.record.RecordReader;
import gomoku.rules.Decision;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.store.SavedGames;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClubDatabaseTest {
  private static final Path FIXTURES = Path.of("src/test/resources/gomoku/lobby");

  // The keys that wrote the fixtures.
  private static final Member OLD_ANN =
      new Member(
          "e6a9b19b0a642fa01c9353666fa802ad623d449349f3acc44576f6c70413c88f", "ann#5qmxmw", false);
  private static final Member OLD_BOB =
      new Member(
          "9009099b5fcef710fb9066bb42d3476d1895d5d0e01ed6ed377e9d71ba92e1ab", "bob#kAkJm1", false);
  private static final Member OLD_CAT =
      new Member(
          "4c59cd2c9d2a85d18c045339b6b53683df6587eaf5e589f6cfb4415423e3e17b", "cat#TFnNLJ", false);

  @TempDir private Path home;

  @ParameterizedTest
  @ValueSource(strings = {"games", "ratings", "pairings"})
  void aResultItsRatingsAndItsEventChangeTogetherOrNotAtAll(String table) throws Exception {
    TestLobby server = new TestLobby(home);
    server.start(server.gather("", ANN, BOB));
    sql("CREATE TRIGGER refuse BEFORE INSERT ON " + table + " BEGIN SELECT RAISE(ABORT, ''); END");
    Pair pair = server.boardOf(ANN);
    pair.wonBy(ANN);
    server.pass(3 * UnsavedGames.RETRY_MILLIS);

    assertThat(pair.x().saveFailure().orElseThrow())
        .startsWith("Not saved")
        .doesNotContain(home.toString());
    assertThat(server.log).filteredOn(line -> line.startsWith("unsaved")).hasSize(1);
    assertCounted(0, server);
    assertCounted(0, new TestLobby(home));

    sql("DROP TRIGGER refuse");
    server.pass(UnsavedGames.RETRY_MILLIS);
    assertThat(pair.x().saveFailure()).isEmpty();
    assertCounted(1, server);
    assertCounted(1, new TestLobby(home));
  }

  @Test
  void aResultWhoseFileOutlivesItIsCountedOnce() throws Exception {
    TestLobby server = new TestLobby(home);
    server.start(server.gather("", ANN, BOB));
    Path inTheWay =
        Files.createFile(Files.createDirectories(home.resolve("players/bb")).resolve("games"));
    server.boardOf(ANN).wonBy(ANN);
    assertThat(home.resolve("games")).isNotEmptyDirectory();
    Files.delete(inTheWay);

    assertCounted(1, new TestLobby(home));
    assertThat(home.resolve("games")).isEmptyDirectory();
  }

  @Test
  void aFolderFromBeforeTheClubOpensWhole() throws Exception {
    copy("before-the-club");
    TestLobby server = new TestLobby(home);
    Pair adjourned = server.boardOf(OLD_ANN);
    assertThat(adjourned.match().state().game()).hasToString("13x13 renju g7 g8 h8");
    assertThat(adjourned.match().state().clocks().opener()).isEqualTo(302_966);
    adjourned.wonBy(OLD_ANN);

    assertThat(server.log).noneMatch(line -> line.matches("(skipped|unsaved) .*"));
    assertThat(server.club.profile(OLD_BOB, OLD_CAT).games())
        .extracting(PastGame::opponent, PastGame::rated)
        .containsExactly(tuple(OLD_ANN, false));
    ServerFolder folder = new ServerFolder(home, new HandTicker(), (event, detail) -> {});
    assertThat(games(folder.store(OLD_BOB)))
        .containsExactlyInAnyOrder("9x9 freestyle e5 d4", "13x13 renju g7 g8 h8 e5 a1")
        .hasSameElementsAs(games(folder.store(OLD_ANN)));
    Store cat = folder.store(OLD_CAT);
    assertThat(games(cat)).contains("9x9 freestyle e5 f4", "9x9 freestyle c3 e3");
    assertThat(cat.get(Setting.MARKS)).isTrue();
    assertThat(cat.progress()).isNotEqualTo(Store.none().progress());
    assertThat(cat.takeNotices()).isEmpty();
  }

  @Test
  void versionOneOpensWholeAndItsEventGoesOn() throws Exception {
    copy("club-v1");
    unpack();
    TestLobby server = new TestLobby(home);
    Club club = server.club;

    assertThat(club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .extracting(
            it -> club.names().shown(it.member()) + " " + it.rating().rounded() + " " + it.games())
        .containsExactly("ann 1820 3", "bob 1527 5", "dan 1386 5", "cat 1315 5");
    assertThat(club.profile(OLD_CAT, OLD_ANN).games()).hasSize(5);
    assertThat(club.events().past().map(it -> it.plan().name() + ", " + it.plan().format()))
        .containsExactly("Line cup, round-robin", "Friday night, swiss");
    assertThat(server.event(1).plan().plainTieBreaks()).isTrue();
    assertThat(Standing.of(server.event(1)))
        .extracting(Standing::points)
        .containsExactly(3.0, 1.5, 1.0, 0.5);
    assertThat(new RecordReader().read(club.gamesOf(server.event(1))).games()).isEqualTo(6);
    Member dan = club.names().find("dan", Stream.of()).get(0);
    Member eve = club.names().find("eve", Stream.of()).get(0);
    assertThat(club.moderation().hasMuted(OLD_CAT, dan)).isTrue();
    assertThat(club.moderation().isUnder(dan, Sanction.SILENCE)).isTrue();
    assertThat(club.moderation().isUnder(eve, Sanction.BAN)).isTrue();

    assertThat(server.event(3).plan())
        .isEqualTo(
            new EventPlan(
                "Été 五目",
                EventFormat.SWISS,
                TestLobby.rated(TestLobby.terms("19 renju swap2 5+3")),
                2,
                20,
                false,
                false));
    Pair resumed = server.boardOf(OLD_BOB);
    assertThat(resumed.match().state().game()).hasToString("19x19 renju j10 j11 k10");
    resumed.o().decide(new Decision.Side(Stone.O));
    resumed.o().resign();
    server.start(3);
    assertThat(club.ratings().list(RatingList.live(Rule.RENJU))).hasSize(4);
    assertThat(server.event(3).round()).isEqualTo(2);
  }

  @Test
  void aClubOfTheReleaseOpensWholeInMidRoundAndPlaysItsEventOut() throws Exception {
    copy("c8c190c");
    unpack();
    TestLobby server = new TestLobby(home);
    Club club = server.club;
    assertThat(club.ratings().list(RatingList.live(Rule.STANDARD)))
        .extracting(it -> club.names().shown(it.member()) + " " + it.rating().rounded())
        .containsExactly("gil 1792", "jo 1533", "ida 1338", "hal 1338");
    assertThat(Standing.of(server.event(1)))
        .extracting(Standing::points)
        .containsExactly(2.0, 1.0, 0.0, 0.0);
    Member gil = club.names().find("gil", Stream.of()).get(0);
    Member hal = club.names().find("hal", Stream.of()).get(0);
    assertThat(games(Store.remote(home.resolve("players").resolve(gil.id()), 10)))
        .containsExactlyInAnyOrder("15x15 standard h8 i9", "15x15 standard h8 g7");

    Pair resumed = server.boardOf(hal);
    assertThat(resumed.match().state().game()).hasToString("15x15 standard h8 h9 j10");
    assertThat(resumed.match().state().clocks().opener()).isEqualTo(1_804_396);
    resumed.o().resign();
    server.start(1);
    server.boardOf(gil).wonBy(gil);
    server.boardOf(resumed.responder()).drawn();
    server.pass(1000);
    assertThat(server.event(1).isOver()).isTrue();
    assertThat(new RecordReader().read(club.gamesOf(server.event(1))).games()).isEqualTo(6);
    assertThat(server.log).noneMatch(line -> line.matches("(skipped|unsaved) .*"));
  }

  @Test
  void aCorrectionLeavesTheRatingsFromBeforeTheMigration() throws Exception {
    copy("c8c190c");
    unpack();
    TestLobby server = new TestLobby(home);
    RatingList list = RatingList.live(Rule.STANDARD);
    List<MemberRating> before = server.club.ratings().list(list);
    Member hal = server.club.names().find("hal", Stream.of()).get(0);
    server.boardOf(hal).o().resign();
    assertThat(server.club.ratings().list(list)).isNotEqualTo(before);

    LobbyConnection admin = server.lobby.enter(ANN, true);
    assertThat(
            server
                .lobby
                .events()
                .arbiter()
                .setResult(admin, 1, 1, hal, Arbiter.Outcome.WIN)
                .ratedAgain())
        .isFalse();
    assertThat(
            server
                .lobby
                .events()
                .arbiter()
                .setResult(admin, 1, 2, hal, Arbiter.Outcome.VOID)
                .ratedAgain())
        .isTrue();

    assertThat(server.club.ratings().list(list)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 100, 4096, 30_000})
  void aDatabaseThatWasCutShortIsRefusedAndLeftAlone(int bytes) throws Exception {
    copy("c8c190c");
    unpack();
    byte[] rest = Arrays.copyOf(Files.readAllBytes(database()), bytes);
    Files.write(database(), rest);
    assertThatThrownBy(() -> new ServerFolder(home, new HandTicker(), (event, detail) -> {}))
        .hasMessageContainingAll("club.sqlite", "Put a backup in its place");
    assertThat(database()).hasBinaryContent(rest);
  }

  @Test
  void aNewClubDoesNotStartOverTheListsOfAnOldOne() throws Exception {
    Files.createDirectory(home.resolve("public"));
    assertThatThrownBy(() -> new ServerFolder(home, new HandTicker(), (event, detail) -> {}))
        .hasMessageContainingAll("club.sqlite is missing", "move public/ away");
    assertThat(database()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "PRAGMA user_version = 3, a later Gomoku",
    "DROP TABLE ratings, is damaged",
    "UPDATE events SET format = 'KNOCKOUT', is damaged",
    "UPDATE pairings SET responder = 7, is damaged"
  })
  void aDamagedOrLaterDatabaseIsNamedAndLeftAlone(String change, String cause) throws Exception {
    TestLobby server = new TestLobby(home);
    server.start(server.gather("", ANN, BOB));
    server.club.close();
    sql(change);
    byte[] before = Files.readAllBytes(database());
    assertThatThrownBy(() -> new ServerFolder(home, new HandTicker(), (event, detail) -> {}))
        .isInstanceOf(StoreException.class)
        .hasMessageContainingAll("club.sqlite", cause);
    assertThat(database()).hasBinaryContent(before);
  }

  private static void assertCounted(int times, TestLobby server) throws Exception {
    assertThat(server.club.profile(ANN, ANN).games()).hasSize(times);
    assertThat(server.club.ratings().of(ANN, RatingList.live(Rule.FREESTYLE)).wins())
        .isEqualTo(times);
    assertThat(server.club.ratings().of(BOB, RatingList.live(Rule.FREESTYLE)).losses())
        .isEqualTo(times);
    assertThat(Standing.of(server.event(1)).get(0).points()).isEqualTo(times);
  }

  private static List<String> games(Store store) throws Exception {
    List<String> games = new ArrayList<>();
    for (SavedGames.Entry entry : store.games().list()) {
      games.add(new RecordReader().read(store.games().read(entry)).game().toString());
    }
    return games;
  }

  private void copy(String fixture) throws IOException {
    Path from = FIXTURES.resolve(fixture);
    try (Stream<Path> all = Files.walk(from)) {
      for (Path each : all.skip(1).toList()) {
        Files.copy(each, home.resolve(from.relativize(each)));
      }
    }
  }

  private void unpack() throws IOException {
    try (InputStream packed =
        new GZIPInputStream(Files.newInputStream(home.resolve("club.sqlite.gz")))) {
      Files.copy(packed, database());
    }
  }

  private void sql(String statement) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database());
        Statement change = connection.createStatement()) {
      change.execute(statement);
    }
  }

  private Path database() {
    return home.resolve("club.sqlite");
  }
}
