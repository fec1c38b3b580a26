package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static gomoku.lobby.TestLobby.DAN;
import static gomoku.match.Attendance.RETURN_MILLIS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gomoku.club.Event;
import gomoku.club.EventFormat;
import gomoku.club.GameScore;
import gomoku.club.Pairing;
import gomoku.club.RatingList;
import gomoku.club.Standing;
import gomoku.lobby.TestLobby.Pair;
import gomoku.match.Match;
import gomoku.match.Member;
import gomoku.match.States;
import gomoku.match.Terms;
import gomoku.record.Reading;
import gomoku.record.RecordReader;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest {
  private static final long TICKS = 1000;

  @TempDir private Path home;
  private TestLobby server;

  @BeforeEach
  void start() {
    server = new TestLobby(home);
  }

  @Test
  void aRoundRobinSeatsItsPlayersRoundByRoundAndExportsItsGames() throws Exception {
    LobbyConnection bob = server.lobby.enter(BOB);
    int cup = server.gather("round-robin 9 5+3 break 30", ANN, BOB, CAT, DAN);
    server.start(cup);
    for (int round = 1; round <= 3; round++) {
      assertThat(bob.takeInvitation()).isEqualTo(bob.awaited()).isPresent();
      finishRound(cup);
      server.pass(29_000);
      assertThat(event().round()).isEqualTo(round);
      server.pass(2000);
    }

    assertThat(event().isOver()).isTrue();
    assertThat(Standing.of(event()))
        .extracting(it -> it.entrant().member(), Standing::points)
        .containsExactly(tuple(ANN, 3.0), tuple(BOB, 2.0), tuple(CAT, 1.0), tuple(DAN, 0.0));
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .hasSize(4)
        .allMatch(it -> it.games() == 3);
    String games = server.club.gamesOf(event());
    for (int game = 1; game <= 6; game++) {
      Reading reading = new RecordReader().withGame(game).read(games);
      assertThat(reading.games()).isEqualTo(6);
      assertThat(reading.game()).hasToString("9x9 freestyle e5 a1");
      assertThat(reading.record().property("EV")).contains("Cup");
      assertThat(reading.record().property("RO")).contains(String.valueOf((game + 1) / 2));
    }
  }

  @Test
  void theClocksStartWhenBothAreAtTheBoard() throws Exception {
    server.start(server.gather("5+0", ANN, BOB));
    server.pass(60_000);
    Match match = server.boardOf(ANN).match();
    server.pass(1000);
    assertThat(match.state().clocks().left(Role.OPENER, server.millis())).isEqualTo(299_000);
  }

  @Test
  void aLateArrivalEntersASwissWithNoPointsAndAByeIsWorthOne() throws Exception {
    server.start(server.gather("swiss rounds 2 break 0", ANN, BOB, CAT));
    assertThat(event().pairings()).contains(new Pairing(1, 2, -1, GameScore.BYE));
    assertThat(events().enter(DAN, event())).isEmpty();
    assertThat(server.lobby.awaiting(DAN)).isEmpty();
    finishRound(1);
    server.pass(TICKS);

    assertThat(Standing.of(event()))
        .extracting(it -> it.entrant().member(), Standing::points)
        .containsExactly(tuple(CAT, 1.0), tuple(ANN, 1.0), tuple(BOB, 0.0), tuple(DAN, 0.0));
    assertThat(server.lobby.awaiting(DAN)).isEqualTo(server.lobby.awaiting(BOB)).isPresent();
    assertThat(events().enter(TestLobby.member(1), event())).contains(LobbyRefusal.ENTRIES_CLOSED);
  }

  @Test
  void aNoShowForfeitsUnratedAndSitsOutUntilTheyRejoin() throws Exception {
    server.start(server.gather("swiss break 0", ANN, BOB, CAT, DAN));
    ListedMatch game = server.lobby.awaiting(ANN).orElseThrow();
    Member absent = game.member(Role.RESPONDER);
    game.match().join(game.member(Role.OPENER), view -> {}).decide(States.at("h8"));
    server.boardOf(BOB).drawn();
    server.pass(RETURN_MILLIS - TICKS);
    assertThat(game.match().state().isOver()).isFalse();
    server.pass(2 * TICKS);

    assertThat(event().pairings().get(0).score()).isEqualTo(GameScore.RESPONDER_ABSENT);
    assertThat(server.club.ratings().of(absent, RatingList.live(Rule.FREESTYLE)).games()).isZero();
    assertThat(event().round()).isEqualTo(2);
    assertThat(server.lobby.unfinished(absent)).isEmpty();
    assertThat(events().enter(absent, event())).isEmpty();
    finishRound(1);
    server.pass(TICKS);
    assertThat(server.lobby.unfinished(absent)).hasSize(1);
  }

  @Test
  void ifNeitherComesNeitherScores() throws Exception {
    server.start(server.gather("", ANN, BOB));
    server.pass(RETURN_MILLIS + TICKS);
    assertThat(event().isOver()).isTrue();
    assertThat(Standing.of(event())).allMatch(it -> it.points() == 0);
  }

  @Test
  void whoeverHasLeftARoundRobinForfeitsAtOnceAndNobodyEntersItLate() throws Exception {
    server.start(server.gather("round-robin break 0", ANN, BOB, CAT, DAN));
    assertThat(events().enter(TestLobby.member(1), event())).contains(LobbyRefusal.ENTRIES_CLOSED);
    events().leave(ANN, event());
    for (int round = 1; round <= 3; round++) {
      assertThat(event().unfinished()).hasSize(round == 1 ? 2 : 1);
      finishRound(1);
      server.pass(TICKS);
    }
    assertThat(event().isOver()).isTrue();
    assertThat(server.club.ratings().of(ANN, RatingList.live(Rule.FREESTYLE)).games()).isOne();
  }

  @Test
  void aRestartInMidRoundKeepsTheResultsAndTheGamesAndWaitsForThePlayers() throws Exception {
    server.start(server.gather("swiss break 0", ANN, BOB, CAT, DAN));
    server.boardOf(ANN).wonBy(ANN);
    server.boardOf(BOB).play("h8 i9 j8");
    Event before = event();

    server = new TestLobby(home);
    server.pass(3_600_000);
    assertThat(event()).isEqualTo(before);
    server.lobby.enter(ANN);
    server.pass(EventAttendance.RESUME_MILLIS - TICKS);
    Pair resumed = server.boardOf(BOB);
    assertThat(resumed.match().state().game()).hasToString("15x15 freestyle h8 i9 j8");
    resumed.wonBy(BOB);
    server.pass(TICKS);

    assertThat(event().round()).isEqualTo(2);
    assertThat(server.lobby.awaiting(ANN)).isEqualTo(server.lobby.awaiting(BOB)).isPresent();
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .hasSize(4)
        .allMatch(it -> it.games() == 1);
  }

  @Test
  void afterARestartWhoeverStaysAwayLosesInFiveMinutes() throws Exception {
    server.start(server.gather("", ANN, BOB));
    server.boardOf(ANN).play("h8 i9");
    server = new TestLobby(home);
    server.lobby.enter(BOB).awaited().orElseThrow().match().join(BOB, view -> {});
    server.pass(EventAttendance.RESUME_MILLIS + TICKS);
    assertThat(Standing.of(event()).get(0))
        .extracting(it -> it.entrant().member(), Standing::wins)
        .containsExactly(BOB, 1);
  }

  @Test
  void aRoundThatWasPairedJustBeforeACrashGetsItsBoards() throws Exception {
    server.club.events().change(server.gather("", ANN, BOB), it -> it.begun().advanced());
    server = new TestLobby(home);
    server.pass(TICKS);
    assertThat(server.lobby.unfinished(ANN)).hasSize(1);
  }

  @Test
  void aPlayerIsCalledOnlyOnceTheGameInPlayIsOver() throws Exception {
    Pair earlier = server.pair(Terms.CHALLENGE, BOB, CAT);
    LobbyConnection bob = server.lobby.enter(BOB);
    server.start(server.gather("", ANN, BOB));
    assertThat(bob.isInvited()).isFalse();
    assertThat(bob.awaited()).contains(earlier.game());
    assertThat(bob.isKeepingAnEventWaiting()).isTrue();
    earlier.wonBy(BOB);
    server.pass(TICKS);
    assertThat(bob.takeInvitation()).isEqualTo(server.lobby.awaiting(ANN)).isPresent();
  }

  @Test
  void anAdjournedGameDoesNotKeepAPlayerFromAnEvent() throws Exception {
    server.pair(Terms.CHALLENGE, BOB, CAT).play("h8 i9");
    server = new TestLobby(home);
    LobbyConnection bob = server.lobby.enter(BOB);
    server.start(server.gather("", ANN, BOB));
    assertThat(bob.takeInvitation()).isEqualTo(server.lobby.awaiting(ANN)).isEqualTo(bob.awaited());
  }

  @Test
  void anEndThatWasMissedIsNotOfferedOnceALaterGameHasBeenPlayed() throws Exception {
    server.start(server.gather("round-robin break 0", ANN, BOB, CAT, DAN));
    Pair first = server.boardOf(ANN);
    boolean annOpens = first.opener().is(ANN);
    (annOpens ? first.x() : first.o()).close();
    (annOpens ? first.o() : first.x()).resign();
    assertThat(server.lobby.awaiting(ANN)).contains(first.game());
    finishRound(1);
    server.pass(TICKS);
    finishRound(1);
    assertThat(server.lobby.awaiting(ANN)).isEmpty();
  }

  @Test
  void anEventThatIsEndedEarlyStillCountsItsGamesUnderWay() throws Exception {
    server.start(server.gather("casual break 0", ANN, BOB, CAT, DAN));
    assertThat(events().end(server.lobby.enter(BOB), event()))
        .contains(LobbyRefusal.NOT_THE_ORGANISER);
    assertThat(events().end(server.lobby.enter(TestLobby.member(1), true), event())).isEmpty();
    finishRound(1);
    server.pass(TICKS);
    assertThat(event().pairings()).hasSize(2).allMatch(it -> it.score().wasPlayed());
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE))).isEmpty();
  }

  @Test
  void whatMayNotBeDoneIsRefusedWithItsReason() throws Exception {
    server.gather("round-robin", ANN);
    Member guest = server.lobby.guest("eve");
    LobbyConnection ann = server.lobby.enter(ANN);
    assertThat(events().withCode(" " + event().code().toLowerCase(Locale.ROOT))).contains(event());
    assertThat(events().create(guest, event().plan())).contains(LobbyRefusal.NEEDS_A_KEY);
    assertThat(events().enter(guest, event())).contains(LobbyRefusal.NEEDS_A_KEY);
    assertThat(events().create(ANN, event().plan())).contains(LobbyRefusal.ALREADY_ORGANISING);
    assertThat(events().start(ann, event())).contains(LobbyRefusal.TOO_FEW_ENTRANTS);
    assertThat(events().enter(ANN, server.event(server.gather("", BOB))))
        .contains(LobbyRefusal.IN_AN_EVENT);
    for (int player = 1; player < EventFormat.ROUND_ROBIN.capacity(); player++) {
      assertThat(events().enter(TestLobby.member(player), event())).isEmpty();
    }
    assertThat(events().enter(CAT, event())).contains(LobbyRefusal.ENTRIES_CLOSED);
    assertThat(events().start(server.lobby.enter(BOB), event()))
        .contains(LobbyRefusal.NOT_THE_ORGANISER);
    server.start(1);
    finishRound(1);
    assertThat(ann.pairQuickly(event().plan().terms())).contains(LobbyRefusal.IN_AN_EVENT);
    for (int open = 2; open < EventRequests.MAX_OPEN; open++) {
      assertThat(events().create(TestLobby.member(100 + open), event().plan())).isEmpty();
    }
    assertThat(events().create(CAT, event().plan())).contains(LobbyRefusal.TOO_MANY_EVENTS);
  }

  /** Whoever entered first wins. */
  private void finishRound(int number) {
    Event event = server.event(number);
    for (int index : event.unfinished()) {
      Pairing pairing = event.pairings().get(index);
      Member winner = event.member(Math.min(pairing.opener(), pairing.responder()));
      server.boardOf(winner).wonBy(winner);
    }
  }

  private Event event() {
    return server.event(1);
  }

  private EventRequests events() {
    return server.lobby.events();
  }
}
