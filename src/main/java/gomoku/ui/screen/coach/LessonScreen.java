package gomoku.ui.screen.coach;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.terminal.Input;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;

/** How to play: the lessons, one after another. */
public final class LessonScreen implements Screen {
  private final Window window;
  private final Cursor cursor = new Cursor();
  private Exercise exercise = Exercise.of(Lesson.ALL.get(0));
  private boolean hinted;

  /** Opens at the first lesson. */
  public LessonScreen(Window window) {
    this.window = window;
  }

  @Override
  public void draw(Canvas canvas) {
    Lesson lesson = exercise.lesson();
    int index = Lesson.ALL.indexOf(lesson);
    boolean done = exercise.isDone();
    GameView view =
        new GameView(exercise.game())
            .title("How to play", "Lesson " + (index + 1) + " of " + Lesson.ALL.size())
            .player(Stone.X, "You", "", !done)
            .text(lesson.title(), lesson.text())
            .mark(hinted ? exercise.answers() : List.of(), Mark.ADVISED)
            .status((exercise.feedback() + " " + task(index)).strip(), done ? Ink.GOOD : Ink.STRONG)
            .keys(keys(index));
    if (!done) {
      view.cursor(cursor, this::place);
    }
    view.draw(canvas);
  }

  private String task(int index) {
    if (!exercise.isDone()) {
      return exercise.task();
    }
    return exercise.task()
        + (isLast(index) ? " That is all you need to take on level 1." : " Press Space to go on.");
  }

  private List<Action> keys(int index) {
    List<Action> keys = new ArrayList<>();
    Runnable onward = isLast(index) ? window::pop : () -> open(index + 1);
    if (exercise.isDone()) {
      keys.add(
          Action.of(isLast(index) ? "[Space] Finish" : "[Space] Next lesson", onward)
              .or(Input.Key.ENTER)
              .or('n'));
    } else {
      keys.add(Action.note("Arrows move  Space place"));
      keys.add(Action.of("hin[T]", () -> hinted = true));
      if (!isLast(index)) {
        keys.add(Action.of("[N]ext", onward));
      }
    }
    if (index > 0) {
      keys.add(Action.of("[P]revious", () -> open(index - 1)));
    }
    keys.add(Action.of("[Esc] Back", window::pop));
    return keys;
  }

  private static boolean isLast(int index) {
    return index == Lesson.ALL.size() - 1;
  }

  private void place(Point point) {
    Exercise next = exercise.play(point);
    hinted = hinted && next.step() == exercise.step();
    exercise = next;
  }

  private void open(int index) {
    exercise = Exercise.of(Lesson.ALL.get(index));
    hinted = false;
    cursor.reset();
  }
}
