package gomoku.match;

import static gomoku.match.States.PERSON;
import static gomoku.match.States.level;
import static gomoku.match.States.played;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.match.MatchRefusal.Reason;
import gomoku.record.Format;
import gomoku.rules.Role;
import gomoku.rules.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
  private static final Seats AGAINST_FOX = new Seats(PERSON, level(3));

  private final HeldEngines engines = new HeldEngines();
  private final HandTicker ticker = new HandTicker();
  private final List<String> log = new ArrayList<>();
  private long pause;

  private Match match;

  private Participant started(MatchState state) {
    SaveTarget target = States.target(kept -> log.add("kept " + kept.game().moveCount()));
    match =
        new Match(
            state,
            new Autosave(target, new UnsavedGames(ticker)),
            ticker,
            new ComputerPlayer(engines, ticker, () -> pause, () -> 1234));
    return joined();
  }

  private Participant joined() {
    AtomicInteger seen = new AtomicInteger(match.view().revision());
    return match.join(
        null,
        view -> {
          if (seen.getAndSet(view.revision()) != view.revision()) {
            log.add(view.change() + " " + view.state().game().moveCount());
          }
        });
  }

  @Test
  void eachMoveIsKeptBeforeItIsToldAndThePlayersIsToldBeforeAnySearch() {
    Participant player = started(played(AGAINST_FOX, ""));
    player.decide(States.at("h8"));
    assertThat(log).containsExactly("kept 1", "DECIDED 1");
    assertThat(player.decide(States.at("a1"))).contains(Reason.NOT_YOUR_TURN);
    engines.runAll();
    assertThat(log).containsExactly("kept 1", "DECIDED 1", "kept 2", "DECIDED 2");
  }

  @Test
  void aFiveEndsTheGameAlthoughTheComputerHasAFour() {
    Participant player = started(played(AGAINST_FOX, "a1 h8 b1 i8 c1 j8 d1 k8"));
    player.decide(States.at("e1"));
    assertThat(match.state().winner()).contains(Role.OPENER);
    assertThat(engines.futures).isEmpty();
  }

  @Test
  void undoWhileTheComputerThinksStopsItAndDropsItsReply() {
    Participant player = started(played(AGAINST_FOX, ""));
    player.decide(States.at("h8"));
    player.undo();
    assertThat(engines.futures.get(0)).isCancelled();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isZero();
  }

  @Test
  void undoDuringThePauseDropsAReplyThatIsAlreadyFound() {
    pause = 400;
    Participant player = started(played(AGAINST_FOX, ""));
    player.decide(States.at("h8"));
    engines.runAll();
    player.undo();
    player.decide(States.at("a1"));
    ticker.pass(400);
    assertThat(match.state().game()).hasToString("15x15 freestyle a1");
  }

  @Test
  void aQuickReplyWaitsForThePauseUnlessItIsHurried() {
    pause = 400;
    Participant player = started(played(AGAINST_FOX, "h8"));
    engines.runAll();
    ticker.pass(
        Math.round(
                400
                    * match
                        .state()
                        .seats()
                        .computer()
                        .orElseThrow()
                        .opponent()
                        .hesitation(match.state().game()))
            - 1);
    assertThat(match.state().game().moveCount()).isEqualTo(1);
    ticker.pass(1);
    assertThat(match.state().game().moveCount()).isEqualTo(2);

    player.decide(States.at("a1"));
    player.hurry();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(4);
  }

  @Test
  void aClosedMatchStandsStillUntilItIsStartedAgain() {
    Participant player = started(played(AGAINST_FOX, "h8"));
    player.close();
    engines.runAll();
    assertThat(log).isEmpty();
    joined();
    engines.runAll();
    assertThat(log).containsExactly("kept 2", "DECIDED 2");
  }

  @Test
  void aSearchThatFailsIsToldAndCanBeAskedForAgain() {
    Participant player = started(played(AGAINST_FOX, "h8"));
    engines.futures.get(0).completeExceptionally(new OutOfMemoryError());
    assertThat(log).containsExactly("STALLED 1");
    player.hurry();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(2);
  }

  @Test
  void onlyLevelEightThinksOnThePlayersTurnAndStopsAtTheirMove() {
    started(played(new Seats(PERSON, level(7)), "h8 i9"));
    assertThat(engines.idle).isEmpty();
    Participant player = started(played(new Seats(PERSON, level(8)), "h8 i9"));
    assertThat(engines.idle.get(0)).isNotDone();
    player.decide(States.at("j10"));
    assertThat(engines.idle.get(0)).isCancelled();
  }

  @Test
  void theComputerOpensSwap2WithThreeStones() {
    Participant player = started(States.swap2(new Seats(level(3), PERSON)));
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(3);
    assertThat(match.state().opening().step()).isInstanceOf(Step.Choose.class);
  }

  @Test
  void theComputerAnswersSwap2AndHandsTheTurnBack() {
    Participant player = started(States.play(States.swap2(AGAINST_FOX), "h8 i9 c3"));
    engines.runAll();
    assertThat(log).contains("DECIDED 3");
    assertThat(match.state().actor()).isEqualTo(Role.OPENER);
  }

  @Test
  void aHintIsKeptWithTheGame() {
    Participant player = started(played(AGAINST_FOX, "h8 i9"));
    player.noteHelp();
    assertThat(match.state().assisted()).isTrue();
    assertThat(log).containsExactly("kept 2");
  }

  @Test
  void aFlagFallsOnTimeAndThatStands() {
    Participant player = started(played(AGAINST_FOX, "h8 i9").withClock(new TimeControl(6000, 0)));
    ticker.pass(5999);
    assertThat(match.state().isOver()).isFalse();
    ticker.pass(2);
    assertThat(Format.sgf(MatchRecord.write(match.state()))).contains("RE[W+T]");
    assertThat(player.undo()).contains(Reason.OUT_OF_TIME);
  }

  @Test
  void theClocksStopAndAreSavedWhileThePlayerIsAway() {
    Participant player = started(played(AGAINST_FOX, "h8 i9").withClock(new TimeControl(6000, 0)));
    ticker.pass(2000);
    player.close();
    assertThat(log).containsExactly("kept 2");
    ticker.pass(60_000);
    joined();
    ticker.pass(1000);
    assertThat(match.state().clocks().left(Role.OPENER, ticker.millis())).isEqualTo(3000);
  }

  @Test
  void theComputerSpendsASmallShareOfItsClockPauseIncluded() {
    pause = 400;
    started(played(AGAINST_FOX, "h8").withClock(new TimeControl(1500, 0)));
    assertThat(engines.granted).containsExactly(40L);
    engines.runAll();
    ticker.pass(20);
    assertThat(match.state().game().moveCount()).isEqualTo(2);
  }

  @Test
  void theComputerLosesOnTimeIfItsEngineIsTooSlow() {
    started(played(AGAINST_FOX, "h8").withClock(new TimeControl(1500, 0)));
    ticker.pass(1501);
    engines.runAll();
    assertThat(log).containsExactly("kept 1", "ENDED 1");
    assertThat(match.state().winner()).contains(Role.OPENER);
  }

  @ParameterizedTest
  @CsvSource({
    "h8 i9, false",
    "QUIET h8 a8 i8 o8 j8 h1, true",
    "QUIET a8 h8 o8 i8 h1 j8 h15 k8, false"
  })
  void theComputerTakesADrawOnlyWellIntoAGameThatItIsNotWinning(String moves, boolean accepted) {
    String quiet = "a1 a15 c1 c15 e1 e15 k1 k15 m1 m15 o1 o15 a3 a13 o3 o13";
    started(played(AGAINST_FOX, moves.replace("QUIET", quiet))).offerDraw();
    engines.runAll();
    assertThat(match.state().isOver()).isEqualTo(accepted);
    assertThat(match.view().offers().open()).isNull();
  }
}
