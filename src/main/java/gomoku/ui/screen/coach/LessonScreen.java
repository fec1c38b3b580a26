package gomoku.ui.screen.coach;

import gomoku.coach.Exercise;
import gomoku.coach.Names;
import gomoku.rules.Stone;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LessonController;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import java.util.List;

/** Shows the lessons. */
public final class LessonScreen extends Screen {
  private final Cursor cursor = new Cursor();
  private final LessonController lessons;

  public LessonScreen(FrontEnd front) {
    lessons = new LessonController(front, this::changed);
  }

  @Override
  public List<Command> commands() {
    return lessons.exercise().isDone() ? lessons.commands() : Cursor.withNotes(lessons.commands());
  }

  @Override
  public void enter(String text) throws CommandException {
    lessons.enter(text);
  }

  @Override
  public void draw(Canvas canvas) {
    Exercise exercise = lessons.exercise();
    boolean done = exercise.isDone();
    BoardPage page =
        new BoardPage(exercise.game())
            .title("How to play", lessons.title())
            .player(Stone.X, Names.YOU, "", !done)
            .text(exercise.lesson().title(), exercise.lesson().text())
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
