package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Attempt.State;
import gomoku.engine.Engine;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.ui.words.PuzzleWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptTest {
  private final Engine engine = new Engine(1, 1);

  /** Both sides have an open three, and x has a spare four on the left edge. */
  private final Attempt race = attempt("g8 h8 i8 a1 a2 a3", "g3 h3 i3");

  @ParameterizedTest
  @ValueSource(strings = {"f8", "j8", "a4"})
  void acceptsAnyMoveThatKeepsTheWin(String point) {
    Attempt next = play(race, point);
    assertThat(next.state()).isEqualTo(State.OPEN);
    assertThat(next.game().moveCount()).isEqualTo(2);
    assertThat(PuzzleWords.message(next)).startsWith("Good");
  }

  @Test
  void endsWithTheFive() {
    Attempt open = play(race, "f8");
    String end = open.game().board().isEmpty(Point.of("e8")) ? "e8" : "j8";
    assertThat(play(open, end).state()).isEqualTo(State.SOLVED);
  }

  @Test
  void showsTheRefutationOfAWrongMoveAndLetsItBeReplaced() {
    Attempt wrong = play(race, "o15");
    assertThat(wrong.state()).isEqualTo(State.REFUTED);
    assertThat(PuzzleWords.message(wrong))
        .matches("Not O15. o wins by an open four at [FJ]3, along row 3.");
    assertThat(wrong.takeBack().game()).isEqualTo(race.game());
    assertThat(play(wrong, "f8").state()).isEqualTo(State.OPEN);
  }

  @Test
  void theDefenceSpendsItsFourToLastLonger() {
    Attempt next = play(attempt("f8 g8 h9 h10", "a1 b1 c1"), "h8");
    int moves = 1;
    while (next.state() == State.OPEN) {
      Point best = next.hint(engine, () -> false).idea().point();
      next = play(next, best.toString());
      moves++;
    }
    assertThat(next.state()).isEqualTo(State.SOLVED);
    assertThat(moves).isEqualTo(4);
  }

  @Test
  void aDefenceIsSolvedByAnAnswerAndOtherwiseShownToLose() {
    Puzzle puzzle =
        Puzzles.shipped().stream()
            .filter(it -> it.kind() == Puzzle.Kind.DEFEND)
            .findFirst()
            .orElseThrow();
    Attempt wrong = play(Attempt.of(puzzle), "a1");
    assertThat(wrong.last()).isInstanceOf(Attempt.Refuted.class);
    assertThat(wrong.hint(engine, () -> false).idea().point()).isIn(puzzle.answers());
    assertThat(play(wrong, puzzle.answers().get(0).toString()).state()).isEqualTo(State.SOLVED);
  }

  @Test
  void theSolutionOfThePlayersOwnPuzzleIsSearchedFor() {
    assertThat(PuzzleWords.message(race.solution(engine, () -> false)))
        .matches("Solution: an open four at [FJ]8, along row 8.");
  }

  @Test
  void aTakenPointCostsNothing() {
    assertThat(PuzzleWords.message(play(race, "h8"))).isEqualTo("H8 is already taken.");
    assertThat(play(race, "h8").state()).isEqualTo(State.OPEN);
  }

  private static Attempt attempt(String x, String o) {
    return Attempt.of(Puzzle.own(1001, Games.setUp(15, Rule.FREESTYLE, x, o, Stone.X), 3));
  }

  private Attempt play(Attempt attempt, String point) {
    return attempt.play(engine, Point.of(point), 30_000, () -> false);
  }

  @Test
  void thePlayersOwnDefenceTakesAnyMoveThatHolds() {
    Game facing = Games.setUp(15, Rule.FREESTYLE, "g9 i7 h6 h10", "g8 h8 i8", Stone.X);
    Attempt own = Attempt.of(Puzzle.ownDefence(1001, facing, 3, Point.of("a1"), Point.of("f8")));
    assertThat(play(own, "j8").state()).isEqualTo(State.SOLVED);
    assertThat(play(own, "a2").scene().after(3).outcome().orElseThrow().winner())
        .isEqualTo(Stone.O);
  }
}
