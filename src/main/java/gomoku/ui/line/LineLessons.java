package gomoku.ui.line;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.terminal.Text;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.Context;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LessonController;
import gomoku.ui.words.LessonWords;
import java.util.List;
import java.util.Set;

/** The lessons in line mode. */
final class LineLessons implements LineView {
  private static final int COLUMNS = 78;

  private final LineIo io;
  private final Training training;
  private final LessonController lessons;

  LineLessons(FrontEnd front, LineIo io, Lesson first) {
    this.io = io;
    this.training = new Training(front.player());
    this.lessons = new LessonController(front, first, this::changed);
  }

  @Override
  public Context context() {
    return lessons;
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.of("list", "list the lessons", this::list));
  }

  @Override
  public void show() {
    Lesson lesson = lessons.exercise().lesson();
    io.say(
        LessonWords.title(lesson) + ": " + lesson.title() + ".",
        "You are " + lessons.exercise().player() + ".");
    io.say(Text.wrap(lesson.text(), COLUMNS));
    showBoard();
    io.say("Type a point, hint, next, list, back or quit.");
  }

  private void list() {
    Set<String> done = training.practice().lessons();
    io.say(Lesson.ALL.stream().map(it -> LessonWords.summary(it, done.contains(it.id()))).toList());
    io.say(training.recommendation(), "Type learn and a number.");
  }

  private void changed(Exercise before) {
    if (before.lesson().equals(lessons.exercise().lesson())) {
      showBoard();
    } else {
      show();
    }
  }

  private void showBoard() {
    io.say(Diagram.of(lessons.exercise().game(), lessons.marks()));
    io.say(lessons.status(), lessons.exercise().isDone() ? "Type next." : "");
  }
}
