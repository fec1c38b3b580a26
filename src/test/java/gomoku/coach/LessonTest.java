package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.tools.puzzles.Checker;
import gomoku.ui.words.LessonWords;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
  private static final Limits LIMITS = Limits.NONE.withNodes(30_000);

  /** A sound move may fall this far short of the best, as a share of the result. */
  private static final double SOUND = 0.3;

  private final Engine engine = new Engine(4, 1);

  static Stream<Named<Lesson>> lessons() {
    return Lesson.ALL.stream().map(lesson -> Named.of(lesson.id(), lesson));
  }

  @Test
  void theCourseHasItsChaptersInOrder() {
    assertThat(Lesson.ALL)
        .extracting(Lesson::id)
        .hasSizeGreaterThanOrEqualTo(20)
        .doesNotHaveDuplicates();
    assertThat(Lesson.ALL.stream().map(Lesson::chapter).distinct())
        .containsExactly("First steps", "Defence", "Attack", "Openings", "Renju");
    assertThat(Lesson.ALL).extracting(Lesson::theme).contains(PuzzleTheme.values());
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyRightAnswerIsTrueAndLeadsToTheEnd(Lesson lesson) {
    playOut(Exercise.of(lesson));
  }

  private void playOut(Exercise exercise) {
    if (!exercise.isDone()) {
      assertThat(exercise.answers()).as(exercise.task().text()).isNotEmpty();
      check(exercise.task(), exercise.game(), exercise.answers());
      for (Point answer : exercise.answers()) {
        Exercise next = exercise.play(answer);
        assertThat(next.step()).isEqualTo(exercise.step() + 1);
        playOut(next);
      }
    }
  }

  private void check(Lesson.Task task, Game game, List<Point> answers) {
    Line best = engine.analyze(game, LIMITS).best();
    switch (task.goal()) {
      case MAKE ->
          assertThat(answers).allSatisfy(it -> assertThat(only(game, it).winIn()).isPositive());
      case BLOCK -> assertThat(best.move()).isIn(answers);
      case WIN -> {
        assertThat(answers).allSatisfy(it -> assertThat(only(game, it).winIn()).isPositive());
        Checker checker = new Checker(game, game.toMove(), Long.MAX_VALUE);
        assertThat(answers).containsAll(checker.winningThreats(checker.shortest(9)));
      }
      case HOLD -> {
        assertThat(new Checker(game, game.toMove().opponent(), Long.MAX_VALUE).holding(11, 9))
            .isEqualTo(answers);
        assertThat(answers)
            .allSatisfy(it -> assertThat(only(game, it).chance()).isGreaterThan(0.05));
      }
      case SOUND ->
          assertThat(answers)
              .allSatisfy(
                  it ->
                      assertThat(only(game, it).chance())
                          .as("%s", it)
                          .isGreaterThan(best.chance() - SOUND));
      case FOUL -> assertThat(game.forbidden()).containsExactlyInAnyOrderElementsOf(answers);
      case SIDE -> {
        boolean toMove = game.board().at(answers.get(0)) == game.toMove();
        assertThat(toMove ? best.chance() : 1 - best.chance()).isGreaterThan(0.7);
      }
    }
  }

  private Line only(Game game, Point move) {
    return engine.analyze(game, LIMITS.withMoves(Set.of(move))).best();
  }

  @Test
  void eachLessonOnThePathIsThereOnce() {
    assertThat(IntStream.rangeClosed(1, 8).boxed().flatMap(level -> Course.stage(level).stream()))
        .doesNotHaveDuplicates()
        .startsWith(new Course.Learn(Lesson.ALL.get(0)));
    assertThat(Course.stars(8)).hasSize(3).doesNotContain(Course.Star.WIN_AS_O);
  }

  @Test
  void aSplitThreeIsStoppedInTheGapOrAtEitherEnd() {
    assertThat(Exercise.of(Lesson.ALL.get(3)).answers()).isEqualTo(Games.points("c8 f8 h8"));
  }

  @Test
  void aWrongMoveLeavesTheBoardAlone() {
    Exercise start = Exercise.of(Lesson.ALL.get(4));
    Exercise wrong = start.play(Point.of("d6"));
    assertThat(LessonWords.status(wrong)).startsWith("Not quite. Try again.");
    assertThat(wrong.game()).isEqualTo(start.game());
    assertThat(LessonWords.status(start.play(Point.of("e6")))).startsWith("E6 is already taken.");
  }
}
