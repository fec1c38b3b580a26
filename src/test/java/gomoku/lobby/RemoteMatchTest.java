package gomoku.lobby;

import static gomoku.rules.Role.OPENER;
import static gomoku.rules.Role.RESPONDER;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.TestLobby.Pair;
import gomoku.match.MatchRefusal.Reason;
import gomoku.match.Member;
import gomoku.match.Offer;
import gomoku.match.Offer.Kind;
import gomoku.match.Participant;
import gomoku.match.States;
import gomoku.match.Terms;
import gomoku.rules.Decision;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Role;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RemoteMatchTest {
  private static final Terms TIMED = TestLobby.terms("5+3");
  private static final Terms UNTIMED = TestLobby.terms("untimed");

  private final List<String> events = new ArrayList<>();
  private final TestLobby club =
      new TestLobby(state -> events.add("kept " + state.game().moveCount()));

  @Test
  void aMoveIsKeptBeforeAnyoneHearsOfIt() {
    Pair pair = club.pair(TIMED);
    pair.match().join(TestLobby.CAT, view -> events.add("shown " + moves(pair)));
    events.clear();
    pair.play("h8 i9");
    assertThat(events).containsExactly("kept 1", "shown 1", "kept 2", "shown 2");
  }

  @Test
  void playGoesOnWithAWarningWhenTheDiskFails() {
    Pair pair = new TestLobby(state -> false).pair(TIMED);
    pair.play("h8");
    assertThat(moves(pair)).isEqualTo(1);
    assertThat(pair.o().saveFailure()).isPresent();
  }

  @Test
  void onlyThePlayerToMoveCanMove() {
    Pair pair = club.pair(TIMED);
    Participant spectator = pair.match().join(TestLobby.CAT, view -> {});
    assertThat(pair.o().decide(States.at("h8"))).contains(Reason.NOT_YOUR_TURN);
    assertThat(spectator.decide(States.at("h8"))).contains(Reason.NOT_A_PLAYER);
    assertThat(spectator.resign()).isPresent();
    assertThat(pair.match().view().attendance().spectators()).isEqualTo(1);
  }

  @Test
  void aFischerClockAddsTimeForEachMoveAndEndsTheGameAtZero() {
    Pair pair = club.pair(TIMED);
    club.pass(10_000);
    pair.play("h8");
    club.pass(299_999);
    assertThat(left(pair, OPENER)).isEqualTo(293_000);
    assertThat(left(pair, RESPONDER)).isEqualTo(1);
    club.pass(2);
    assertEnded(pair, OPENER, Ending.TIME);
  }

  @Test
  void aMoveAtZeroIsTooLateEvenIfTheAlarmHasNotRung() {
    Pair pair = club.pair(TIMED);
    club.pass(300_000);
    assertThat(pair.x().decide(States.at("h8"))).isPresent();
    assertEnded(pair, RESPONDER, Ending.TIME);
  }

  @Test
  void theThreeStonesOfSwap2AreOneTurnOnTheClock() {
    Pair pair = club.pair(TestLobby.terms("swap2 5+3"));
    pair.play("h8 h9 h10");
    assertThat(left(pair, OPENER)).isEqualTo(303_000);
    assertThat(pair.x().decide(new Decision.Side(Stone.X))).contains(Reason.NOT_YOUR_TURN);
    assertThat(pair.o().decide(new Decision.Side(Stone.X))).isEmpty();
    assertThat(pair.match().state().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void aDrawNeedsConsentAndOutlastsOnlyItsMakersMove() {
    Pair pair = club.pair(TIMED);
    pair.x().offerDraw();
    assertThat(pair.x().answer(new Offer(Kind.DRAW, OPENER), true)).contains(Reason.NO_OFFER);
    pair.play("h8 i9");
    assertThat(pair.o().answer(new Offer(Kind.DRAW, OPENER), true)).contains(Reason.NO_OFFER);
    pair.x().offerDraw();
    pair.play("h7");
    assertThat(pair.o().answer(new Offer(Kind.DRAW, OPENER), true)).isEmpty();
    assertEnded(pair, null, Ending.AGREEMENT);
  }

  @Test
  void aTakeBackNeedsConsentAndCannotBeAskedForTwice() {
    Pair pair = club.pair(TIMED);
    assertThat(pair.x().undo()).contains(Reason.NOTHING_TO_UNDO);
    pair.play("h8");
    pair.x().undo();
    assertThat(pair.o().offerDraw()).contains(Reason.ANSWER_FIRST);
    pair.o().answer(new Offer(Kind.TAKE_BACK, OPENER), false);
    assertThat(pair.x().undo()).contains(Reason.ALREADY_DECLINED);
    pair.play("i9 h7 i8");
    pair.x().undo();
    assertThat(moves(pair)).isEqualTo(4);
    pair.o().answer(new Offer(Kind.TAKE_BACK, OPENER), true);
    assertThat(moves(pair)).isEqualTo(2);
    assertThat(pair.match().state().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void consentToOneThingIsNotConsentToAnother() {
    Pair pair = club.pair(TIMED);
    pair.play("h8");
    pair.x().undo();
    pair.x().offerDraw();
    assertThat(pair.o().answer(new Offer(Kind.TAKE_BACK, OPENER), true)).contains(Reason.NO_OFFER);
  }

  @Test
  void aRematchChangesSidesAndResetsTheClocks() {
    Pair pair = club.pair(TIMED);
    assertThat(pair.x().rematch()).contains(Reason.GAME_NOT_OVER);
    club.pass(5000);
    pair.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assertEnded(pair, OPENER, Ending.FIVE);
    pair.o().rematch();
    assertThat(moves(pair)).isEqualTo(9);
    pair.x().rematch();
    assertThat(moves(pair)).isZero();
    assertThat(pair.x().role(pair.match().state())).contains(RESPONDER);
    assertThat(pair.match().state().wins(RESPONDER)).isEqualTo(1);
    assertThat(left(pair, RESPONDER)).isEqualTo(300_000);
    assertThat(pair.match().state().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void aPlayerWhoDropsHasTwoMinutesWithTheClockRunning() {
    Pair pair = club.pair(TIMED);
    pair.x().close();
    club.pass(119_999);
    Member dropped = pair.opener();
    Participant back =
        club.lobby.enter(dropped).awaited().orElseThrow().match().join(dropped, view -> {});
    club.pass(10_001);
    assertThat(left(pair, OPENER)).isEqualTo(170_000);
    assertThat(back.decide(States.at("h8"))).isEmpty();
  }

  @Test
  void aPlayerWhoStaysAwayLosesAndIsShownThatOnce() {
    Pair pair = club.pair(UNTIMED);
    pair.o().close();
    club.pass(120_001);
    assertEnded(pair, OPENER, Ending.FORFEIT);
    pair.x().close();
    LobbyConnection loser = club.lobby.enter(pair.responder());
    loser.awaited().orElseThrow().match().join(loser.member(), view -> {}).close();
    assertThat(loser.awaited()).isEmpty();
    assertThat(pair.game().isSpent()).isTrue();
  }

  @Test
  void aStaleConnectionThatClosesDoesNotUnseatItsSuccessor() {
    Pair pair = club.pair(UNTIMED);
    pair.match().join(pair.opener(), view -> {});
    pair.x().close();
    club.pass(600_000);
    assertThat(pair.match().state().isOver()).isFalse();
  }

  @Test
  void whenBothAreGoneNoClockRunsAndNobodyLoses() {
    Pair pair = club.pair(TIMED);
    club.pass(1000);
    pair.x().close();
    pair.o().close();
    club.pass(86_400_000);
    Participant back = pair.match().join(pair.opener(), view -> {});
    club.pass(119_999);
    assertThat(back.callOff()).contains(Reason.TOO_SOON_TO_CALL_OFF);
    club.pass(600_000);
    assertThat(left(pair, OPENER)).isEqualTo(299_000);
    assertThat(back.callOff()).isEmpty();
    assertEnded(pair, null, Ending.AGREEMENT);
    assertThat(pair.match().state().isCalledOff()).isTrue();
  }

  @Test
  void aPlayerMayBeIdleOnAClockOrForTheOtherToMove() {
    Pair timed = club.pair(TIMED);
    Pair untimed = club.pair(UNTIMED, TestLobby.CAT, TestLobby.DAN);

    assertThat(Stream.of(timed.opener(), timed.responder(), untimed.opener(), untimed.responder()))
        .map(member -> club.lobby.enter(member).isEntitledToWait())
        .containsExactly(true, true, false, true);
  }

  @Test
  void nobodyCallsOffAGameWhileTheServerIsStopping() {
    Pair pair = club.pair(TIMED);
    club.pass(200_000);
    club.lobby.suspend();
    assertThat(pair.x().callOff()).contains(Reason.TOO_SOON_TO_CALL_OFF);
    pair.o().close();
    club.pass(200_000);
    assertThat(pair.x().callOff()).contains(Reason.TOO_SOON_TO_CALL_OFF);
  }

  @Test
  void aMoveThatWasTakenBackCannotBeRedoneUnasked() {
    Pair pair = club.pair(TIMED);
    pair.play("h8");
    pair.x().undo();
    pair.o().answer(new Offer(Kind.TAKE_BACK, OPENER), true);
    assertThat(pair.o().redo()).contains(Reason.NOTHING_TO_REDO);
  }

  private long left(Pair pair, Role role) {
    return pair.match().state().clocks().left(role, club.millis());
  }

  private static int moves(Pair pair) {
    return pair.match().state().game().moveCount();
  }

  private static void assertEnded(Pair pair, Role winner, Ending ending) {
    assertThat(pair.match().state().game().outcome().orElseThrow().ending()).isEqualTo(ending);
    assertThat(pair.match().state().winner().orElse(null)).isEqualTo(winner);
  }
}
