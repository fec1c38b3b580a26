package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Review.Note;
import gomoku.engine.Engine;
import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
  /** o has an open three, g8 to i8, that x holds by a block at either end. */
  private static final Game FACING_A_THREE =
      Games.setUp(15, Rule.FREESTYLE, "g9 i7 h6 h10", "g8 h8 i8", Stone.X);

  @Test
  void namesTheTurningPointItsReasonAndTheWinThatFollowed() {
    Review review = review(FACING_A_THREE, "a1 j8 k8 f8");
    Note turn = review.turningPoint().orElseThrow();
    assertThat(review.summary())
        .isEqualTo("Move 1: You played A1 while Fox had an open three, G8 to I8.");
    assertThat(turn.verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(turn.better()).isIn(Games.points("f8 j8"));
    assertThat(review.ignoredStones(turn)).isEqualTo(Games.points("g8 h8 i8"));
    assertThat(review.retry()).contains(FACING_A_THREE);
    assertThat(review.forcedWin()).hasSize(3);
    assertThat(after(review.game().rewind(1), review.forcedWin()).outcome().map(Outcome::winner))
        .contains(Stone.O);
    assertThat(review.chances().subList(1, 5)).containsOnly(0.0);
  }

  @Test
  void theTurningPointIsTheLastChanceThrownAway() {
    Review review = review(FACING_A_THREE, "a1 o15 a15 j8 k8 f8");
    assertThat(review.turningPoint().map(Note::number)).contains(3);
    assertThat(review.notes().get(1).reason()).startsWith("Fox had a forced win in 2 moves.");
  }

  @Test
  void anIgnoredThreeOrFourIsExplainedInAGameAlreadyLost() {
    Game lost = Games.setUp(15, Rule.FREESTYLE, "c3", "g8 h8 i8 c12 d12 e12 a3 a4 a5", Stone.X);
    Review review = review(lost, "o1 a6 o15 a7");
    assertThat(review.turningPoint()).isEmpty();
    assertThat(review.notes().get(0).verdict()).isEqualTo(Verdict.MISTAKE);
    assertThat(review.notes().get(0).reason()).contains("open three", "already lost");
    assertThat(review.notes().get(2).reason()).contains("open four, A3 to A6", "already lost");
  }

  @Test
  void aWinMissedTwiceRunningIsOnePuzzle() {
    Game start = Games.setUp(15, Rule.FREESTYLE, "g8 h8 i8", "g9 i7 h6", Stone.X);
    assertThat(review(start, "a1 o15 a15 j8").missedWins(Stone.X))
        .containsExactly(new Puzzle(0, start, 3));
  }

  @Test
  void aMissedFiveIsABlunder() {
    Game start = Games.setUp(15, Rule.FREESTYLE, "a1 b1 c1 d1", "h8 i9", Stone.X);
    Note note = review(start, "o15").notes().get(0);
    assertThat(note.verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(note.better()).isEqualTo(Point.of("e1"));
  }

  @Test
  void aResignationProvesNothing() {
    Game resigned = Games.played("h8").end(Stone.O, Outcome.Ending.RESIGNATION).orElseThrow();
    Review review = review(resigned, "");
    assertThat(review.turningPoint()).isEmpty();
    assertThat(String.join(" ", review.report())).doesNotContain("forced");
  }

  @Test
  void aForbiddenLastMoveIsABlunder() {
    Game start = Games.setUp(15, Rule.RENJU, "f8 g8 h9 h10", "g9 f9 i11 g7", Stone.X);
    Note note = review(start.playOrForfeit(Point.of("h8")).orElseThrow(), "").notes().get(0);
    assertThat(note.verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(note.reason()).contains("double three");
  }

  @ParameterizedTest
  @EnumSource
  void anyGameGetsANoteForEachMoveAndOnlyLegalAdvice(Rule rule) {
    int size = 5 + rule.ordinal();
    Game game = Games.random(new Random(size), size, rule, 14);
    List<Integer> progress = new ArrayList<>();
    Review review = Review.of(new Engine(1, 1), game, Names.STONES, () -> false, progress::add);
    assertThat(progress).isSorted().hasSize(game.moveCount() + 1);
    assertThat(review.notes()).extracting(Note::move).isEqualTo(game.moves());
    assertThat(review.report()).allMatch(line -> line.length() < 80);
    for (Note note : review.faults()) {
      assertThat(game.rewind(note.number() - 1).play(note.better())).isInstanceOf(Game.class);
      assertThat(note.better()).isNotEqualTo(note.move().point());
    }
  }

  @Test
  void theGraphShowsWhoWasAheadAndSharesOutItsColumns() {
    assertThat(new Graph(List.of(0.5, 0.7, 1.0, 0.2, 0.0), 9).rows())
        .containsExactly("  x  ", "  x  ", " xx  ", "-----", "   oo", "   oo", "    o");
    Graph narrow = new Graph(List.of(0.5, 0.5, 0.5, 1.0, 0.5, 0.0, 0.0), 3);
    for (int column = 0; column < 3; column++) {
      assertThat(narrow.columnOf(narrow.moveAt(column))).isEqualTo(column);
    }
    assertThat(narrow.moveAt(2)).isEqualTo(6);
  }

  private static Review review(Game start, String moves) {
    Game game = after(start, Games.points(moves));
    return Review.of(new Engine(1, 1), game, Names.against(Stone.X, "Fox"), () -> false, n -> {});
  }

  private static Game after(Game start, List<Point> points) {
    Game game = start;
    for (Point point : points) {
      game = game.play(point).orElseThrow();
    }
    return game;
  }
}
