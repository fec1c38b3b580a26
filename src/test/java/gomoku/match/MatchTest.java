package gomoku.match;

import static gomoku.match.States.PERSON;
import static gomoku.match.States.level;
import static gomoku.match.States.played;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Point;
import gomoku.rules.Swap2.Role;
import gomoku.rules.Swap2.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static final Seats AGAINST_FOX = new Seats(PERSON, level(3));

  private final HeldEngines engines = new HeldEngines();
  private final HandTicker ticker = new HandTicker();
  private final List<String> log = new ArrayList<>();
  private long pause;

  private Match started(MatchState state) {
    Keeper keeper =
        new Keeper() {
          @Override
          public void keep(MatchState kept) {
            log.add("kept " + kept.game().moveCount());
          }

          @Override
          public Saving saving() {
            return new Saving.Saved();
          }
        };
    Match match = new Match(state, keeper, new Table(engines, ticker, () -> pause));
    match.start((event, after) -> log.add(event + " " + after.game().moveCount()));
    return match;
  }

  @Test
  void eachMoveIsKeptBeforeItIsToldAndThePlayersIsToldBeforeAnySearch() {
    Match match = started(played(AGAINST_FOX, ""));
    match.play(Point.of("h8"));
    assertThat(log).containsExactly("kept 1", "PLAYED 1");
    assertThat(match.play(Point.of("a1"))).contains(Denial.Untimely.NOT_YOUR_TURN);
    engines.runAll();
    assertThat(log).containsExactly("kept 1", "PLAYED 1", "kept 2", "PLAYED 2");
  }

  @Test
  void aFiveEndsTheGameAlthoughTheComputerHasAFour() {
    Match match = started(played(AGAINST_FOX, "a1 h8 b1 i8 c1 j8 d1 k8"));
    match.play(Point.of("e1"));
    assertThat(match.state().winner()).contains(Role.OPENER);
    assertThat(engines.futures).isEmpty();
  }

  @Test
  void undoWhileTheComputerThinksStopsItAndDropsItsReply() {
    Match match = started(played(AGAINST_FOX, ""));
    match.play(Point.of("h8"));
    match.undo();
    assertThat(engines.futures.get(0)).isCancelled();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isZero();
  }

  @Test
  void undoDuringThePauseDropsAReplyThatIsAlreadyFound() {
    pause = 400;
    Match match = started(played(AGAINST_FOX, ""));
    match.play(Point.of("h8"));
    engines.runAll();
    match.undo();
    match.play(Point.of("a1"));
    ticker.pass(400);
    assertThat(match.state().game()).hasToString("15x15 freestyle a1");
  }

  @Test
  void aQuickReplyWaitsForThePauseUnlessItIsHurried() {
    pause = 400;
    Match match = started(played(AGAINST_FOX, "h8"));
    engines.runAll();
    ticker.pass(399);
    assertThat(match.state().game().moveCount()).isEqualTo(1);
    assertThat(match.turnMillis()).isEqualTo(399);
    ticker.pass(1);
    assertThat(match.state().game().moveCount()).isEqualTo(2);

    match.play(Point.of("a1"));
    match.moveNow();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(4);
  }

  @Test
  void aClosedMatchStandsStillUntilItIsStartedAgain() {
    Match match = started(played(AGAINST_FOX, "h8"));
    match.close();
    engines.runAll();
    assertThat(log).isEmpty();
    match.start((event, state) -> log.add("again"));
    engines.runAll();
    assertThat(log).containsExactly("kept 2", "again");
  }

  @Test
  void aSearchThatFailsIsToldAndCanBeAskedForAgain() {
    Match match = started(played(AGAINST_FOX, "h8"));
    engines.futures.get(0).completeExceptionally(new OutOfMemoryError());
    assertThat(log).containsExactly("STALLED 1");
    match.moveNow();
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(2);
  }

  @Test
  void onlyLevelEightThinksOnThePlayersTurnAndStopsAtTheirMove() {
    started(played(new Seats(PERSON, level(7)), "h8 i9"));
    assertThat(engines.idle).isEmpty();
    Match match = started(played(new Seats(PERSON, level(8)), "h8 i9"));
    assertThat(engines.idle.get(0)).isNotDone();
    match.play(Point.of("j10"));
    assertThat(engines.idle.get(0)).isCancelled();
  }

  @Test
  void theComputerOpensSwap2WithThreeStones() {
    Match match = started(States.swap2(new Seats(level(3), PERSON)));
    engines.runAll();
    assertThat(match.state().game().moveCount()).isEqualTo(3);
    assertThat(match.state().stage()).isEqualTo(Stage.RESPONDER_CHOOSES);
  }

  @Test
  void theComputerAnswersSwap2AndHandsTheTurnBack() {
    Match match = started(States.play(States.swap2(AGAINST_FOX), "h8 i9 c3"));
    engines.runAll();
    assertThat(log).contains("CHOSE 3");
    assertThat(match.state().actor()).isEqualTo(Role.OPENER);
  }

  @Test
  void aHintIsKeptWithTheGame() {
    Match match = started(played(AGAINST_FOX, "h8 i9"));
    match.noteHint();
    assertThat(match.state().isAssisted()).isTrue();
    assertThat(log).containsExactly("kept 2");
  }
}
