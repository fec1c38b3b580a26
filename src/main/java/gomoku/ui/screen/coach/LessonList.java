package gomoku.ui.screen.coach;

import gomoku.coach.Lesson;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.control.LessonController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.LessonWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The course, with a tick for each lesson that is done. */
final class LessonList extends View {
  private final List<Menu.Row> rows = new ArrayList<>();
  private final Menu menu = new Menu();
  private final String advice;

  LessonList(Window window, Training training, LessonController lessons) {
    Set<String> done = training.practice().lessons();
    for (Lesson lesson : Lesson.ALL) {
      Command.Action open =
          () -> {
            window.pop();
            lessons.open(lesson);
          };
      rows.add(
          new Menu.Row(
              Command.item(LessonWords.summary(lesson, done.contains(lesson.id())), open)));
    }
    advice = training.recommendation();
    menu.select(lessons.exercise().lesson().number() - 1);
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.note("arrows", "choose"), Command.note("enter", "open"));
  }

  @Override
  public void draw(Canvas canvas) {
    menu.draw(canvas.page("Lessons", advice, Ink.PLAIN), rows);
  }
}
