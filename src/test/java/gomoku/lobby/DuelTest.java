package gomoku.lobby;

import static gomoku.rules.Swap2.Role.OPENER;
import static gomoku.rules.Swap2.Role.RESPONDER;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.Club.Pair;
import gomoku.lobby.Offer.Kind;
import gomoku.match.Denial.Untimely;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuelTest {
  private static final Conditions TIMED =
      new Conditions(15, Rule.FREESTYLE, false, new TimeControl(5, 3));
  private static final Conditions UNTIMED = new Conditions(15, Rule.FREESTYLE, false, null);

  private final List<String> events = new ArrayList<>();
  private final Club club =
      new Club(sheet -> events.add("kept " + sheet.match().game().moveCount()));

  @Test
  void aMoveIsKeptBeforeAnyoneHearsOfIt() {
    Pair pair = club.pair(TIMED);
    pair.duel().sit(Club.CAT, () -> events.add("shown " + moves(pair)));
    events.clear();
    pair.play("h8 i9");
    assertThat(events).containsExactly("kept 1", "shown 1", "kept 2", "shown 2");
  }

  @Test
  void playGoesOnWithAWarningWhenTheDiskFails() {
    Pair pair = new Club(sheet -> false).pair(TIMED);
    pair.play("h8");
    assertThat(moves(pair)).isEqualTo(1);
    assertThat(pair.o().view().saved()).isFalse();
  }

  @Test
  void onlyThePlayerToMoveCanMove() {
    Pair pair = club.pair(TIMED);
    Chair spectator = pair.duel().sit(Club.CAT, () -> {});
    assertThat(pair.o().play(Point.of("h8"))).contains(Untimely.NOT_YOUR_TURN);
    assertThat(spectator.play(Point.of("h8"))).contains(Untimely.NOT_YOUR_TURN);
    assertThat(spectator.resign()).isPresent();
    assertThat(spectator.view().spectators()).isEqualTo(1);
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
    assertThat(pair.x().play(Point.of("h8"))).isPresent();
    assertEnded(pair, RESPONDER, Ending.TIME);
  }

  @Test
  void theThreeStonesOfSwap2AreOneTurnOnTheClock() {
    Pair pair = club.pair(new Conditions(15, Rule.FREESTYLE, true, new TimeControl(5, 3)));
    pair.play("h8 h9 h10");
    assertThat(left(pair, OPENER)).isEqualTo(303_000);
    assertThat(pair.x().choose(Choice.TAKE_X)).contains(Untimely.NOT_YOUR_TURN);
    assertThat(pair.o().choose(Choice.TAKE_X)).isEmpty();
    assertThat(pair.x().view().sheet().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void aDrawNeedsConsentAndOutlastsOnlyItsMakersMove() {
    Pair pair = club.pair(TIMED);
    pair.x().offer(Kind.DRAW);
    assertThat(pair.x().answer(Kind.DRAW, true)).contains(Objection.NO_OFFER);
    pair.play("h8 i9");
    assertThat(pair.o().answer(Kind.DRAW, true)).contains(Objection.NO_OFFER);
    pair.x().offer(Kind.DRAW);
    pair.play("h7");
    assertThat(pair.o().answer(Kind.DRAW, true)).isEmpty();
    assertEnded(pair, null, Ending.AGREEMENT);
  }

  @Test
  void aTakeBackNeedsConsentAndCannotBeAskedForTwice() {
    Pair pair = club.pair(TIMED);
    assertThat(pair.x().offer(Kind.TAKE_BACK)).contains(Objection.NOTHING_TO_TAKE_BACK);
    pair.play("h8");
    pair.x().offer(Kind.TAKE_BACK);
    assertThat(pair.o().offer(Kind.DRAW)).contains(Objection.ANSWER_FIRST);
    pair.o().answer(Kind.TAKE_BACK, false);
    assertThat(pair.x().offer(Kind.TAKE_BACK)).contains(Objection.ALREADY_DECLINED);
    pair.play("i9 h7 i8");
    pair.x().offer(Kind.TAKE_BACK);
    assertThat(moves(pair)).isEqualTo(4);
    pair.o().answer(Kind.TAKE_BACK, true);
    assertThat(moves(pair)).isEqualTo(2);
    assertThat(pair.x().view().sheet().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void consentToOneThingIsNotConsentToAnother() {
    Pair pair = club.pair(TIMED);
    pair.play("h8");
    pair.x().offer(Kind.TAKE_BACK);
    pair.x().offer(Kind.DRAW);
    assertThat(pair.o().answer(Kind.TAKE_BACK, true)).contains(Objection.NO_OFFER);
  }

  @Test
  void aRematchChangesSidesAndResetsTheClocks() {
    Pair pair = club.pair(TIMED);
    assertThat(pair.x().offer(Kind.REMATCH)).contains(Objection.GAME_NOT_OVER);
    club.pass(5000);
    pair.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assertEnded(pair, OPENER, Ending.FIVE);
    pair.o().offer(Kind.REMATCH);
    assertThat(moves(pair)).isEqualTo(9);
    pair.x().offer(Kind.REMATCH);
    assertThat(moves(pair)).isZero();
    assertThat(pair.x().role()).contains(RESPONDER);
    assertThat(pair.x().view().match().wins(RESPONDER)).isEqualTo(1);
    assertThat(left(pair, RESPONDER)).isEqualTo(300_000);
    assertThat(pair.x().view().sheet().clocks().running()).isEqualTo(OPENER);
  }

  @Test
  void aPlayerWhoDropsHasTwoMinutesWithTheClockRunning() {
    Pair pair = club.pair(TIMED);
    pair.x().close();
    club.pass(119_999);
    Member dropped = pair.x().member();
    Chair back = club.lobby.enter(dropped).awaited().orElseThrow().sit(dropped, () -> {});
    club.pass(10_001);
    assertThat(left(pair, OPENER)).isEqualTo(170_000);
    assertThat(back.play(Point.of("h8"))).isEmpty();
  }

  @Test
  void aPlayerWhoStaysAwayLosesAndIsShownThatOnce() {
    Pair pair = club.pair(UNTIMED);
    pair.o().close();
    club.pass(120_001);
    assertEnded(pair, OPENER, Ending.FORFEIT);
    pair.x().close();
    Pass loser = club.lobby.enter(pair.o().member());
    loser.awaited().orElseThrow().sit(loser.member(), () -> {}).close();
    assertThat(loser.awaited()).isEmpty();
    assertThat(pair.duel().isSpent()).isTrue();
  }

  @Test
  void aStaleConnectionThatClosesDoesNotUnseatItsSuccessor() {
    Pair pair = club.pair(UNTIMED);
    pair.duel().sit(pair.x().member(), () -> {});
    pair.x().close();
    club.pass(600_000);
    assertThat(pair.o().view().sheet().isOver()).isFalse();
  }

  @Test
  void whenBothAreGoneNoClockRunsAndNobodyLosesUnclaimed() {
    Pair pair = club.pair(TIMED);
    club.pass(1000);
    pair.x().close();
    pair.o().close();
    club.pass(86_400_000);
    Chair back = pair.duel().sit(pair.x().member(), () -> {});
    club.pass(119_999);
    assertThat(back.claim()).contains(Objection.TOO_SOON_TO_CLAIM);
    club.pass(600_000);
    assertThat(left(pair, OPENER)).isEqualTo(299_000);
    assertThat(back.claim()).isEmpty();
    assertEnded(pair, OPENER, Ending.FORFEIT);
  }

  private long left(Pair pair, Role role) {
    return pair.duel().view().sheet().clocks().left(role, club.millis());
  }

  private static int moves(Pair pair) {
    return pair.duel().view().match().game().moveCount();
  }

  private static void assertEnded(Pair pair, Role winner, Ending ending) {
    assertThat(pair.duel().view().match().game().outcome().orElseThrow().ending())
        .isEqualTo(ending);
    assertThat(pair.duel().view().match().winner().orElse(null)).isEqualTo(winner);
  }
}
