package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Point;
import org.junit.jupiter.api.Test;

class LessonTest {
  @Test
  void everyRightAnswerLeadsToTheEndOfItsLesson() {
    assertThat(Lesson.ALL).hasSize(6).allSatisfy(lesson -> playOut(Exercise.of(lesson)));
  }

  private static void playOut(Exercise exercise) {
    if (!exercise.isDone()) {
      assertThat(exercise.answers()).as(exercise.task()).isNotEmpty();
      for (Point answer : exercise.answers()) {
        Exercise next = exercise.play(answer);
        assertThat(next.step()).isEqualTo(exercise.step() + 1);
        playOut(next);
      }
    }
  }

  @Test
  void aSplitThreeIsStoppedInTheGapOrAtEitherEnd() {
    assertThat(Exercise.of(Lesson.ALL.get(3)).answers()).isEqualTo(Games.points("c8 f8 h8"));
  }

  @Test
  void aWrongMoveIsExplainedAndLeavesTheBoardAlone() {
    Exercise start = Exercise.of(Lesson.ALL.get(4));
    Exercise wrong = start.play(Point.of("d6"));
    assertThat(wrong.feedback()).isEqualTo("Not quite: D6 makes an open three. Try again.");
    assertThat(wrong.game()).isEqualTo(start.game());
    assertThat(start.play(Point.of("e6")).feedback()).isEqualTo("E6 is already taken.");
  }
}
