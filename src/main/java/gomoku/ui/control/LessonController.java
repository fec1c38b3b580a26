package gomoku.ui.control;

import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Names;
import gomoku.coach.PuzzleTheme;
import gomoku.engine.Skill;
import gomoku.rules.Game;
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
import gomoku.ui.command.TypedText;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.BoardPage;
import gomoku.ui.page.Cursor;
import gomoku.ui.page.Ink;
import gomoku.ui.page.PlayerRow;
import gomoku.ui.words.LessonWords;
import gomoku.ui.words.MoveWords;
import gomoku.ui.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How to play: the lessons, one after another. */
final class LessonController implements BoardPage {
  private final FrontEnd front;
  private final Training training;
  private final Cursor cursor = new Cursor();
  private Exercise exercise;
  private boolean hinted;

  LessonController(FrontEnd front, Lesson first) {
    this.front = front;
    this.training = new Training(front.player());
    this.exercise = Exercise.of(first);
  }

  @Override
  public Game position() {
    return exercise.game();
  }

  @Override
  public void describe(BoardBuilder page) {
    Lesson lesson = exercise.lesson();
    boolean done = exercise.isDone();
    String detail = training.practice().lessons().contains(lesson.id()) ? "done" : "";
    page.title("How to play", LessonWords.title(lesson));
    page.note(lesson.chapter(), Ink.FAINT);
    page.player(new PlayerRow(exercise.player(), Names.YOU, "", detail, !done));
    page.text(lesson.title(), lesson.text());
    page.marks(marks());
    page.status(
        Words.sentences(
            LessonWords.status(exercise),
            done && endsFirstChapter() ? "That is all you need to take on level 1." : ""),
        done ? Ink.GOOD : Ink.STRONG);
    if (!done) {
      page.cursor(cursor, this::place);
    }
  }

  /** Forbidden points are marked, unless finding them is the task. */
  private Map<Point, Mark> marks() {
    boolean asked = !exercise.isDone() && exercise.task().goal() == Lesson.Goal.FOUL;
    Map<Point, Mark> marks = asked ? new HashMap<>() : Mark.byRules(Opening.none(exercise.game()));
    Mark.ADVISED.put(hinted ? exercise.answers() : List.of(), marks);
    return marks;
  }

  private void open(Lesson lesson) {
    exercise = Exercise.of(lesson);
    hinted = false;
    cursor.reset();
  }

  private void place(Point point) throws CommandException {
    checkOpen();
    Exercise next = exercise.play(point);
    if (next.isDone()) {
      tick(next.lesson());
    }
    hinted &= next.step() == exercise.step();
    exercise = next;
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
    List<Command> all =
        List.of(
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
                .alias("lesson"),
            Command.of(
                    "list",
                    "list the lessons",
                    () -> front.show(new LessonListPage(front, exercise.lesson(), this::open)))
                .key("b")
                .onBar(true));
    return done ? all : Cursor.withNotes(all);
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
}
