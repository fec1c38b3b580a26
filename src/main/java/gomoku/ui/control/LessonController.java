package gomoku.ui.control;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.PuzzleTheme;
import gomoku.engine.Skill;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.store.Store;
import gomoku.terminal.Input;
import gomoku.ui.Mark;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.StoredTerms;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Context;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.LessonWords;
import gomoku.ui.words.MoveWords;
import gomoku.ui.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** How to play: the lessons, one after another. */
public final class LessonController implements Context {
  private final FrontEnd front;
  private final Training training;
  private final Consumer<Exercise> onChange;
  private Exercise exercise;
  private boolean hinted;

  /** The listener is given the exercise as it was before each change. */
  public LessonController(FrontEnd front, Lesson first, Consumer<Exercise> onChange) {
    this.front = front;
    this.training = new Training(front.player());
    this.onChange = onChange;
    this.exercise = Exercise.of(first);
  }

  public Exercise exercise() {
    return exercise;
  }

  public String status() {
    return Words.sentences(
        LessonWords.status(exercise),
        exercise.isDone() && endsFirstChapter() ? "That is all you need to take on level 1." : "");
  }

  /** Forbidden points are marked, unless finding them is the task. */
  public Map<Point, Mark> marks() {
    boolean asked = !exercise.isDone() && exercise.task().goal() == Lesson.Goal.FOUL;
    Map<Point, Mark> marks = asked ? new HashMap<>() : Mark.byRules(Opening.none(exercise.game()));
    Mark.ADVISED.put(hinted ? exercise.answers() : List.of(), marks);
    return marks;
  }

  public void open(Lesson lesson) {
    show(Exercise.of(lesson), false);
  }

  public void place(Point point) throws CommandException {
    checkOpen();
    Exercise next = exercise.play(point);
    if (next.isDone()) {
      tick(next.lesson());
    }
    show(next, hinted && next.step() == exercise.step());
  }

  @Override
  public List<Command> commands() {
    boolean done = exercise.isDone();
    int number = exercise.lesson().number();
    boolean last = number == Lesson.ALL.size();
    Command next =
        Command.of(
                "next",
                "go to the next lesson",
                last ? front::back : () -> open(Lesson.ALL.get(number)))
            .onBar(done || !last);
    if (done) {
      next.key(" ").key(Input.Key.ENTER).label(last ? "finish" : "next lesson");
    }
    PuzzleTheme theme = exercise.lesson().theme();
    return List.of(
        Command.of("hint", "show the answer", this::hint).key("t").onBar(!done),
        next.key("n"),
        Command.of(
                "previous",
                "go to the lesson before this one",
                () -> open(Lesson.ALL.get(number - 2)))
            .key("p")
            .onlyIf(number > 1, "This is the first lesson.")
            .onBar(true),
        Command.of(
                "practise",
                "solve puzzles on this idea",
                () -> front.solve(PuzzleChoice.of(Objects.requireNonNull(theme))))
            .alias("practice")
            .key("z")
            .onlyIf(theme != null, "This lesson has no puzzles.")
            .onBar(done),
        Command.of("learn", "N", "go to a lesson", text -> open(training.lesson(text)))
            .alias("lesson"));
  }

  @Override
  public void enter(String text) throws CommandException {
    place(TypedText.requirePoint(text));
  }

  private void tick(Lesson lesson) {
    Store store = front.player().store();
    // Somebody who was sent here by a lost game has a level already.
    if (endsFirstChapter()
        && !store.practice().lessons().contains(lesson.id())
        && training.weakness().isEmpty()) {
      new StoredTerms(store).choose(new Skill.Level(1));
    }
    store.updatePractice(old -> old.withLesson(lesson.id()));
  }

  private boolean endsFirstChapter() {
    String first = Lesson.ALL.get(0).chapter();
    return exercise.lesson().number()
        == Lesson.ALL.stream().filter(it -> it.chapter().equals(first)).count();
  }

  private void hint() throws CommandException {
    checkOpen();
    hinted = true;
    front.say("Try " + MoveWords.anyOf(exercise.answers()) + ".");
  }

  private void checkOpen() throws CommandException {
    if (exercise.isDone()) {
      throw new CommandException("This lesson is done. Go on to the next.");
    }
  }

  private void show(Exercise next, boolean stillHinted) {
    Exercise before = exercise;
    exercise = next;
    hinted = stillHinted;
    onChange.accept(before);
  }
}
