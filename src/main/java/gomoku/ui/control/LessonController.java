package gomoku.ui.control;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Phrases;
import gomoku.rules.Point;
import gomoku.store.Setting;
import gomoku.terminal.Input;
import gomoku.ui.Mark;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Context;
import gomoku.ui.command.Typed;
import gomoku.ui.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** How to play: the lessons, one after another. */
public final class LessonController implements Context {
  private final FrontEnd front;
  private final Consumer<Exercise> onChange;
  private Exercise exercise = Exercise.of(Lesson.ALL.get(0));
  private boolean hinted;

  /** The listener is given the exercise as it was before each change. */
  public LessonController(FrontEnd front, Consumer<Exercise> onChange) {
    this.front = front;
    this.onChange = onChange;
  }

  public Exercise exercise() {
    return exercise;
  }

  public String title() {
    return "Lesson " + (index() + 1) + " of " + Lesson.ALL.size();
  }

  /** What the last try did, and what to do now. */
  public String status() {
    return Words.sentences(
        exercise.feedback(),
        exercise.task(),
        exercise.isDone() && isLast() ? "That is all you need to take on level 1." : "");
  }

  public Map<Point, Mark> marks() {
    Map<Point, Mark> marks = new HashMap<>();
    Mark.ADVISED.put(hinted ? exercise.answers() : List.of(), marks);
    return marks;
  }

  public void place(Point point) throws CommandException {
    checkOpen();
    Exercise next = exercise.play(point);
    if (next.isDone() && isLast()) {
      front.player().store().set(Setting.LEVEL, 1);
    }
    show(next, hinted && next.step() == exercise.step());
  }

  @Override
  public List<Command> commands() {
    boolean done = exercise.isDone();
    Command next =
        Command.of("next", "go to the next lesson", () -> open(index() + 1))
            .onBar(done || !isLast());
    if (done) {
      next.key(" ").key(Input.Key.ENTER).label(isLast() ? "finish" : "next lesson");
    }
    return List.of(
        Command.of("hint", "show the answer", this::hint).key("t").onBar(!done),
        next.key("n"),
        Command.of("previous", "go to the lesson before this one", () -> open(index() - 1))
            .key("p")
            .onlyIf(index() > 0, "This is the first lesson.")
            .onBar(true));
  }

  @Override
  public void enter(String text) throws CommandException {
    place(Typed.requirePoint(text));
  }

  private void hint() throws CommandException {
    checkOpen();
    hinted = true;
    front.say("Try " + Words.anyOf(exercise.answers().stream().map(Phrases::point).toList()) + ".");
  }

  private void checkOpen() throws CommandException {
    if (exercise.isDone()) {
      throw new CommandException("This lesson is done. Go on to the next.");
    }
  }

  private void open(int index) {
    if (index == Lesson.ALL.size()) {
      front.back();
    } else {
      show(Exercise.of(Lesson.ALL.get(index)), false);
    }
  }

  private void show(Exercise next, boolean stillHinted) {
    Exercise before = exercise;
    exercise = next;
    hinted = stillHinted;
    onChange.accept(before);
  }

  private int index() {
    return Lesson.ALL.indexOf(exercise.lesson());
  }

  private boolean isLast() {
    return index() == Lesson.ALL.size() - 1;
  }
}
