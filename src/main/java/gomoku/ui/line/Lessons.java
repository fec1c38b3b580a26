package gomoku.ui.line;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Phrases;
import gomoku.rules.Point;
import gomoku.terminal.Text;
import gomoku.ui.Typed;
import java.util.Locale;
import java.util.stream.Collectors;

/** How to play: the lessons in turn, which take over the prompt until they end. */
record Lessons(Dialogue dialogue) {
  private static final int COLUMNS = 78;
  private static final String HELP = "Type a point, hint, next, back or quit.";

  void run() {
    for (int index = 0; index < Lesson.ALL.size(); index++) {
      Lesson lesson = Lesson.ALL.get(index);
      dialogue.say("Lesson %d of %d: %s.".formatted(index + 1, Lesson.ALL.size(), lesson.title()));
      dialogue.say(Text.wrap(lesson.text(), COLUMNS));
      if (!practise(Exercise.of(lesson))) {
        return;
      }
    }
  }

  /** Returns whether to go on to the next lesson. */
  private boolean practise(Exercise first) {
    Exercise exercise = show(first);
    dialogue.say(HELP);
    for (String line = dialogue.listen(); line != null; line = dialogue.listen()) {
      Point point = Typed.point(line).orElse(null);
      if (point != null && !exercise.isDone()) {
        exercise = show(exercise.play(point));
        continue;
      }
      switch (line.toLowerCase(Locale.ROOT)) {
        case "next" -> {
          return true;
        }
        case "back" -> {
          return false;
        }
        case "hint" -> dialogue.say(exercise.isDone() ? "Type next." : answers(exercise));
        case "board" -> show(exercise);
        case "quit", "exit" -> dialogue.end();
        default -> dialogue.say(exercise.isDone() ? "Type next, or back." : HELP);
      }
    }
    return false;
  }

  private Exercise show(Exercise exercise) {
    dialogue.say(Diagram.of(exercise.game()));
    dialogue.say(exercise.feedback(), exercise.task(), exercise.isDone() ? "Type next." : "");
    return exercise;
  }

  private static String answers(Exercise exercise) {
    return exercise.answers().stream()
        .map(Phrases::point)
        .collect(Collectors.joining(" or ", "Try ", "."));
  }
}
