package gomoku.match;

import static gomoku.match.States.PERSON;
import static gomoku.match.States.TWO_PEOPLE;
import static gomoku.match.States.choose;
import static gomoku.match.States.level;
import static gomoku.match.States.play;
import static gomoku.match.States.played;
import static gomoku.match.States.swap2;
import static gomoku.rules.Swap2.Role.OPENER;
import static gomoku.rules.Swap2.Role.RESPONDER;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.match.Denial.Untimely;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Stage;
import org.junit.jupiter.api.Test;

class MatchStateTest {
  private static final Seats AGAINST_FOX = new Seats(PERSON, level(3));
  private static final String O_WINS = "a1 h8 c1 i8 e1 j8 g1 k8 i1 l8";

  @Test
  void anOccupiedPointAndAMoveOutOfTurnAreDenied() {
    MatchState state = played(TWO_PEOPLE, "h8");
    assertThat(state.play(RESPONDER, Point.of("h8")))
        .isEqualTo(new Denial.Illegal(new Refusal.Occupied(Point.of("h8"))));
    assertThat(state.play(OPENER, Point.of("a1"))).isEqualTo(Untimely.NOT_YOUR_TURN);
  }

  @Test
  void aFourThatWasUndoneIsNotCompletedByTheFifthPoint() {
    MatchState four = played(AGAINST_FOX, "h8 a1 i8 c1 j8 e1 k8 g1");
    assertThat(play(four, "l8").winner()).contains(OPENER);
    assertThat(play((MatchState) four.undo(), "l8").game().isOver()).isFalse();
  }

  @Test
  void undoAfterLosingReturnsToThePlayersTurnAndTakesTheWinOffTheScore() {
    MatchState lost = played(AGAINST_FOX, O_WINS);
    MatchState back = (MatchState) lost.undo();
    assertThat(back.game()).isEqualTo(Games.played("a1 h8 c1 i8 e1 j8 g1 k8"));
    assertThat(back.isAssisted()).isTrue();
    assertThat(back.wins(RESPONDER)).isZero();
    assertThat(((MatchState) back.redo()).wins(RESPONDER)).isEqualTo(1);
  }

  @Test
  void undoStopsAtTheComputersOpeningMove() {
    MatchState back = (MatchState) played(new Seats(level(3), PERSON), "h8 i9 j10").undo();
    assertThat(back.game()).isEqualTo(Games.played("h8"));
    assertThat(back.undo()).isEqualTo(Untimely.NOTHING_TO_UNDO);
  }

  @Test
  void twoPeopleUndoOneMoveAtATimeAndANewMoveEndsRedo() {
    MatchState back = (MatchState) played(TWO_PEOPLE, "h8 i9").undo();
    assertThat(back.game()).isEqualTo(Games.played("h8"));
    assertThat(play(back, "a1").redo()).isEqualTo(Untimely.NOTHING_TO_REDO);
  }

  @Test
  void aTakeBackGoesToTheAskersOwnLastMove() {
    MatchState state = played(TWO_PEOPLE, "h8 i9 j10");
    assertThat(((MatchState) state.takeBack(OPENER)).game()).isEqualTo(Games.played("h8 i9"));
    assertThat(((MatchState) state.takeBack(RESPONDER)).game()).isEqualTo(Games.played("h8"));
  }

  @Test
  void undoingAResignationTakesNoStoneBack() {
    MatchState resigned =
        (MatchState) played(AGAINST_FOX, "h8 i9").lose(OPENER, Ending.RESIGNATION);
    assertThat(resigned.winner()).contains(RESPONDER);
    assertThat(((MatchState) resigned.undo()).game()).isEqualTo(Games.played("h8 i9"));
  }

  @Test
  void swap2WantsAChoiceAfterThreeStonesAndDealsTheSidesByIt() {
    MatchState three = play(swap2(TWO_PEOPLE), "h8 i9 a1");
    assertThat(three.play(RESPONDER, Point.of("b2"))).isEqualTo(Untimely.CHOICE_DUE);
    assertThat(three.choose(OPENER, Choice.TAKE_X)).isEqualTo(Untimely.NOT_YOUR_TURN);
    assertThat(choose(three, Choice.TAKE_X).side(RESPONDER)).contains(Stone.X);
    assertThat(choose(three, Choice.TAKE_X).actor()).isEqualTo(OPENER);

    MatchState five = play(choose(three, Choice.PLACE_TWO), "b2 c3");
    assertThat(five.choose(OPENER, Choice.PLACE_TWO)).isEqualTo(Untimely.NO_SUCH_CHOICE);
    assertThat(choose(five, Choice.TAKE_O).side(OPENER)).contains(Stone.O);
  }

  @Test
  void undoWalksBackThroughEachStoneAndChoiceOfSwap2() {
    MatchState state = choose(play(swap2(TWO_PEOPLE), "h8 i9 a1"), Choice.PLACE_TWO);
    state = play(choose(play(state, "b2 c3"), Choice.TAKE_X), "d4");
    StringBuilder steps = new StringBuilder();
    while (state.undo() instanceof MatchState earlier) {
      state = earlier;
      steps.append(state.game().moveCount()).append(state.stage().name().charAt(0)).append(' ');
    }
    assertThat(steps).hasToString("5S 5O 4T 3T 3R 2F 1F 0F ");
  }

  @Test
  void rewindingIntoSwap2OffersTheChoiceAgain() {
    MatchState state = play(choose(play(swap2(TWO_PEOPLE), "h8 i9 a1"), Choice.TAKE_X), "b2 c3 d4");
    assertThat(state.rewind(3).stage()).isEqualTo(Stage.RESPONDER_CHOOSES);
    assertThat(state.rewind(4).side(RESPONDER)).contains(Stone.X);
  }

  @Test
  void xPassesWhenOnlyForbiddenPointsAreLeftAndUndoSkipsThePass() {
    // Once o takes f6, the one empty point is c1, where x would make six.
    Game game =
        Games.setUp(
            6,
            Rule.RENJU,
            "a1 b1 d1 e1 f1 c2 d2 a3 b3 e3 f3 c4 d4 a5 b5 e5 f5 c6 d6",
            "a2 b2 e2 f2 c3 d3 a4 b4 e4 f4 c5 d5 a6 b6 e6",
            Stone.O);
    MatchState passed = play(MatchState.of(game, null, TWO_PEOPLE), "f6");
    assertThat(passed.game().lastMove()).contains(new Move(Stone.X, null));
    assertThat(passed.actor()).isEqualTo(RESPONDER);
    assertThat(((MatchState) passed.undo()).game()).isEqualTo(game);
  }

  @Test
  void aRematchChangesTheRolesAndCarriesTheScore() {
    MatchState next = played(AGAINST_FOX, O_WINS).rematch();
    assertThat(next.game().moveCount()).isZero();
    assertThat(next.seats()).isEqualTo(new Seats(level(3), PERSON, 1, 0));
  }

  @Test
  void aStoneInAReplaySeatsThePlayerOnThatSide() {
    Seat.Computer standIn = (Seat.Computer) level(3);
    Seats replay = new Seats(new Seat.Human("A"), new Seat.Human("B"), 0, 0, standIn);
    MatchState taken = play((MatchState) played(replay, O_WINS).undo(), "a15");
    assertThat(taken.seats()).isEqualTo(new Seats(standIn, PERSON));
    assertThat(taken.isComputersTurn()).isTrue();
  }
}
