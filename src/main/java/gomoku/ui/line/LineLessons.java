package gomoku.ui.line;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.terminal.Text;
import gomoku.ui.command.Context;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LessonController;

/** The lessons in line mode. */
final class LineLessons implements LineView {
  private static final int COLUMNS = 78;

  private final LineIo io;
  private final LessonController lessons;

  LineLessons(FrontEnd front, LineIo io) {
    this.io = io;
    this.lessons = new LessonController(front, this::changed);
  }

  @Override
  public Context context() {
    return lessons;
  }

  @Override
  public void show() {
    Lesson lesson = lessons.exercise().lesson();
    io.say(lessons.title() + ": " + lesson.title() + ".");
    io.say(Text.wrap(lesson.text(), COLUMNS));
    showBoard();
    io.say("Type a point, hint, next, back or quit.");
  }

  private void changed(Exercise before) {
    if (before.lesson().equals(lessons.exercise().lesson())) {
      showBoard();
    } else {
      show();
    }
  }

  private void showBoard() {
    io.say(Diagram.of(lessons.exercise().game()));
    io.say(lessons.status(), lessons.exercise().isDone() ? "Type next." : "");
  }
}
