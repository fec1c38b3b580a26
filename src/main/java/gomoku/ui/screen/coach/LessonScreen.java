package gomoku.ui.screen.coach;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Names;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LessonController;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.LessonWords;
import java.util.ArrayList;
import java.util.List;

/** Shows the lessons. */
public final class LessonScreen extends View {
  private final Window window;
  private final Training training;
  private final Cursor cursor = new Cursor();
  private final LessonController lessons;

  public LessonScreen(Window window, FrontEnd front, Lesson first) {
    this.window = window;
    training = new Training(front.player());
    lessons = new LessonController(front, first, this::changed);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(lessons.commands());
    all.add(
        Command.of(
                "list",
                "list the lessons",
                () -> window.push(new LessonList(window, training, lessons)))
            .key("b")
            .onBar(true));
    return lessons.exercise().isDone() ? all : Cursor.withNotes(all);
  }

  @Override
  public void enter(String text) throws CommandException {
    lessons.enter(text);
  }

  @Override
  public void draw(Canvas canvas) {
    Exercise exercise = lessons.exercise();
    Lesson lesson = exercise.lesson();
    boolean done = exercise.isDone();
    BoardPage page =
        new BoardPage(exercise.game())
            .title("How to play", LessonWords.title(lesson))
            .note(lesson.chapter(), Ink.FAINT)
            .player(
                exercise.player(),
                Names.YOU,
                training.practice().lessons().contains(lesson.id()) ? "done" : "",
                !done)
            .text(lesson.title(), lesson.text())
            .marks(lessons.marks())
            .status(lessons.status(), done ? Ink.GOOD : Ink.STRONG);
    (done ? page : page.cursor(cursor, lessons::place)).draw(canvas);
  }

  private void changed(Exercise before) {
    news.clear();
    if (!before.lesson().equals(lessons.exercise().lesson())) {
      cursor.reset();
    }
  }
}
