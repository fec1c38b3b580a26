package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Point;
import gomoku.ui.words.LessonWords;
import org.junit.jupiter.api.Test;

class LessonTest {
  @Test
  void everyRightAnswerLeadsToTheEndOfItsLesson() {
    assertThat(Lesson.ALL).isNotEmpty().allSatisfy(lesson -> playOut(Exercise.of(lesson)));
  }

  private static void playOut(Exercise exercise) {
    if (!exercise.isDone()) {
      assertThat(exercise.answers()).as(exercise.task().text()).isNotEmpty();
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
    assertThat(LessonWords.status(wrong))
        .startsWith("Not quite: D6 makes an open three on row 6. Try again.");
    assertThat(wrong.game()).isEqualTo(start.game());
    assertThat(LessonWords.status(start.play(Point.of("e6")))).startsWith("E6 is already taken.");
  }
}
