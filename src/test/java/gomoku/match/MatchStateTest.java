package gomoku.match;

import static gomoku.match.States.PERSON;
import static gomoku.match.States.TWO_PEOPLE;
import static gomoku.match.States.level;
import static gomoku.match.States.play;
import static gomoku.match.States.played;
import static gomoku.rules.Role.OPENER;
import static gomoku.rules.Role.RESPONDER;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import org.junit.jupiter.api.Test;

class MatchStateTest {
  private static final Seats AGAINST_FOX = new Seats(PERSON, level(3));
  private static final String O_WINS = "a1 h8 c1 i8 e1 j8 g1 k8 i1 l8";

  @Test
  void aFourThatWasUndoneIsNotCompletedByTheFifthPoint() {
    MatchState four = played(AGAINST_FOX, "h8 a1 i8 c1 j8 e1 k8 g1");
    assertThat(play(four, "l8").winner()).contains(OPENER);
    assertThat(play(four.undo().orElseThrow(), "l8").game().isOver()).isFalse();
  }

  @Test
  void undoAfterLosingReturnsToThePlayersTurnAndTakesTheWinOffTheScore() {
    MatchState lost = played(AGAINST_FOX, O_WINS);
    MatchState back = lost.undo().orElseThrow();
    assertThat(back.game()).isEqualTo(Games.played("a1 h8 c1 i8 e1 j8 g1 k8"));
    assertThat(back.assisted()).isTrue();
    assertThat(back.wins(RESPONDER)).isZero();
    assertThat((back.redo().orElseThrow()).wins(RESPONDER)).isEqualTo(1);
  }

  @Test
  void undoStopsAtTheComputersOpeningMove() {
    MatchState back = played(new Seats(level(3), PERSON), "h8 i9 j10").undo().orElseThrow();
    assertThat(back.game()).isEqualTo(Games.played("h8"));
    assertThat(back.undo()).isEmpty();
  }

  @Test
  void twoPeopleUndoOneMoveAtATimeAndANewMoveEndsRedo() {
    MatchState back = played(TWO_PEOPLE, "h8 i9").undo().orElseThrow();
    assertThat(back.game()).isEqualTo(Games.played("h8"));
    assertThat(play(back, "a1").redo()).isEmpty();
  }

  @Test
  void aTakeBackGoesToTheAskersOwnLastMove() {
    MatchState state = played(TWO_PEOPLE, "h8 i9 j10");
    assertThat((state.takeBack(OPENER).orElseThrow()).game()).isEqualTo(Games.played("h8 i9"));
    assertThat((state.takeBack(RESPONDER).orElseThrow()).game()).isEqualTo(Games.played("h8"));
  }

  @Test
  void undoingAResignationTakesNoStoneBack() {
    MatchState resigned = played(AGAINST_FOX, "h8 i9").ended(OPENER, Ending.RESIGNATION);
    assertThat(resigned.winner()).contains(RESPONDER);
    assertThat((resigned.undo().orElseThrow()).game()).isEqualTo(Games.played("h8 i9"));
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
    MatchState passed = play(States.of(game, TWO_PEOPLE), "f6");
    assertThat(passed.game().lastMove()).contains(new Move(Stone.X, null));
    assertThat(passed.actor()).isEqualTo(RESPONDER);
    assertThat((passed.undo().orElseThrow()).game()).isEqualTo(game);
  }

  @Test
  void aRematchChangesTheRolesAndCarriesTheScore() {
    MatchState next = played(AGAINST_FOX, O_WINS).rematch();
    assertThat(next.game().moveCount()).isZero();
    assertThat(next.seats().responder()).isEqualTo(PERSON);
    assertThat(next.wins(OPENER)).isEqualTo(1);
  }

  @Test
  void aStoneInAReplaySeatsThePlayerOnThatSide() {
    Seat.Computer standIn = (Seat.Computer) level(3);
    Seats replay = new Seats(new Seat.Local("A"), new Seat.Local("B"), 0, 0, standIn);
    MatchState taken = play(played(replay, O_WINS).undo().orElseThrow(), "a15");
    assertThat(taken.seats()).isEqualTo(new Seats(standIn, PERSON));
    assertThat(taken.isComputersTurn()).isTrue();
  }
}
