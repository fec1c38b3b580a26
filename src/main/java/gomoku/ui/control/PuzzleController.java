package gomoku.ui.control;

import gomoku.coach.Attempt;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.match.EngineTask;
import gomoku.match.Engines;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.store.Practice;
import gomoku.terminal.Input;
import gomoku.ui.Mark;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Context;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.MoveWords;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puzzles, one after another. */
public final class PuzzleController implements Context {
  private static final long JUDGING_MILLIS = 3000;

  /** In a rush the clock runs while a wrong move is refuted. */
  private static final long RUSH_JUDGING_MILLIS = 500;

  private final FrontEnd front;
  private final Training training;
  private final Hints hints;
  private final EngineTask judging = new EngineTask();
  private final Consumer<Attempt> onChange;

  /** The puzzles that were left with no result, so that the next is another. */
  private final Set<Integer> skipped = new HashSet<>();

  private PuzzleChoice choice;
  private @Nullable Rush rush;
  private Attempt attempt;
  private boolean counted;
  private int ratingBefore;

  /** How the puzzle before this one went, in a rush. */
  private String previous = "";

  /** The board with the player's stone on it, while the move is being judged. */
  private @Nullable Game pending;

  /**
   * Opens at the first puzzle of a choice.
   *
   * @param onChange given the attempt as it was before each change
   * @param onHint given the point that a hint names
   */
  public PuzzleController(
      FrontEnd front, PuzzleChoice choice, Consumer<Attempt> onChange, Consumer<Point> onHint) {
    this.front = front;
    this.training = new Training(front.player());
    this.hints = new Hints(front, onHint);
    this.onChange = onChange;
    this.choice = choice;
    this.attempt = visit(begin());
  }

  public Attempt attempt() {
    return attempt;
  }

  public Optional<Rush> rush() {
    return Optional.ofNullable(rush);
  }

  /** Whether a move is wanted. */
  public boolean isOpen() {
    return attempt.state() == Attempt.State.OPEN && (rush == null || !rush.isOver());
  }

  public Game board() {
    Game board = pending == null ? attempt.game() : pending;
    for (Point point : solution()) {
      board = board.play(point).orElseThrow();
    }
    return board;
  }

  /** The numbers on the stones of a solution. */
  public Map<Point, Integer> numbers() {
    List<Point> line = solution();
    return line.stream()
        .collect(Collectors.toMap(point -> point, point -> line.indexOf(point) + 1));
  }

  private List<Point> solution() {
    return attempt.last() instanceof Attempt.Solution shown && shown.defences().isEmpty()
        ? shown.win().line()
        : List.of();
  }

  public Map<Point, Mark> marks() {
    Map<Point, Mark> marks = Mark.byRules(Opening.none(board()));
    if (attempt.last() instanceof Attempt.Lost lost && pending == null) {
      Mark.number(lost.win().toDecisive(), true, marks);
    } else if (attempt.last() instanceof Attempt.Solution shown && !shown.defences().isEmpty()) {
      Mark.number(shown.win().toDecisive(), true, marks);
      Mark.ADVISED.put(attempt.puzzle().answers(), marks);
    }
    hints.mark(marks);
    return marks;
  }

  public Hints hints() {
    return hints;
  }

  public boolean isJudging() {
    return judging.isRunning();
  }

  public String title() {
    Puzzle puzzle = attempt.puzzle();
    return rush != null ? "Rush" : (isDaily() ? "Daily puzzle " : "Puzzle ") + puzzle.id();
  }

  /** What has just happened. */
  public String message() {
    if (rush != null && rush.isOver()) {
      return Words.sentences(
          previous,
          "The rush is over: "
              + rush.solved()
              + " solved. Your best is "
              + training.practice().bestRush()
              + ".");
    }
    String themes = attempt.isFinished() ? PuzzleWords.themes(attempt.puzzle()) : "";
    return Words.sentences(
        previous, PuzzleWords.message(attempt), themes.isEmpty() ? "" : "Theme: " + themes + ".");
  }

  /** How the player stands: in a rush, or by rating and streak. */
  public String standing() {
    if (rush != null) {
      return rush.tally();
    }
    Practice practice = training.practice();
    int change = practice.rating().rounded() - ratingBefore;
    PuzzleTheme theme = choice.theme();
    return Words.sentences(
        "Your rating: "
            + practice.rating().rounded()
            + (change == 0 ? "." : " (%+d).".formatted(change)),
        isDaily() ? "Streak: " + Words.count(training.streak(), "day") + "." : "",
        theme == null ? "" : "Practising: " + PuzzleWords.theme(theme) + ".",
        !counted && practice.failed().contains(attempt.puzzle().id())
            ? "You missed this one before."
            : "");
  }

  public void choose(PuzzleChoice next) {
    endRush();
    choice = next;
    open(begin());
  }

  public void place(Point point) throws CommandException {
    checkUnfinished();
    if (!judging.isRunning()) {
      hints.reset();
      Attempt now = attempt;
      pending = now.asked().play(point) instanceof Game after ? after : null;
      ask(
          rush == null ? JUDGING_MILLIS : RUSH_JUDGING_MILLIS,
          (engine, millis, stop) -> now.play(engine, point, millis, stop));
    }
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(rush == null ? solving() : rushing(rush));
    all.add(
        Command.of(
            "puzzle",
            "[WHICH]",
            "an id, win, defend, daily, rush or a theme",
            text -> {
              skipped.add(attempt.puzzle().id());
              choose(training.choice(text));
            }));
    return all;
  }

  private List<Command> solving() {
    boolean refuted = attempt.state() == Attempt.State.REFUTED;
    boolean finished = attempt.isFinished();
    Command undo =
        Command.of(
            "undo",
            "take back a wrong move",
            () -> show(refuted ? attempt.takeBack() : Attempt.of(attempt.puzzle())));
    Command next =
        Command.of("next", "go to a puzzle that suits your rating", this::next)
            .key("n")
            .onBar(true);
    if (refuted || finished) {
      (refuted ? undo.label("try again").onBar(true) : next).key(" ").key(Input.Key.ENTER);
    }
    return List.of(
        undo.key("u"),
        Hints.command(this::hint).onBar(isOpen()),
        Command.of("solution", "give up, and see the solution", this::showSolution)
            .key("v")
            .onBar(!finished),
        Command.of("again", "start this puzzle again", () -> show(Attempt.of(attempt.puzzle())))
            .key("r")
            .label("restart")
            .onBar(finished),
        next,
        Command.of("previous", "go to the puzzle before this one in the list", this::previous)
            .key("p"));
  }

  private List<Command> rushing(Rush running) {
    return running.isOver()
        ? List.of(
            Command.of("again", "start another rush", () -> choose(choice))
                .key("r")
                .label("rush again")
                .onBar(true),
            Command.of(
                    "next", "go to a puzzle that suits your rating", () -> choose(PuzzleChoice.ANY))
                .key("n")
                .onBar(true))
        : List.of(
            Command.of(
                    "next", "skip this one, which counts as a miss", () -> rushOn(running, false))
                .key("n")
                .label("skip")
                .onBar(true),
            Hints.command(() -> {}).onlyIf(false, "There are no hints in a rush."));
  }

  @Override
  public void enter(String text) throws CommandException {
    place(TypedText.requirePoint(text));
  }

  @Override
  public boolean isBusy() {
    return judging.isRunning() || hints.isSearching();
  }

  @Override
  public void close() {
    endRush();
    judging.cancel();
    hints.reset();
  }

  private boolean isDaily() {
    return choice.mode() == PuzzleChoice.Mode.DAILY;
  }

  private Puzzle begin() {
    previous = "";
    rush = choice.mode() == PuzzleChoice.Mode.RUSH ? new Rush(front, choice, this::timeUp) : null;
    if (rush != null) {
      return rush.next();
    }
    Puzzle first = choice.first();
    return first != null ? first : isDaily() ? training.daily() : training.next(choice, skipped);
  }

  private Attempt visit(Puzzle puzzle) {
    counted = false;
    ratingBefore = training.practice().rating().rounded();
    return Attempt.of(puzzle);
  }

  private void open(Puzzle puzzle) {
    show(visit(puzzle));
  }

  private void next() {
    Set<Integer> seen = new HashSet<>(skipped);
    seen.add(attempt.puzzle().id());
    if (!counted) {
      skipped.add(attempt.puzzle().id());
    }
    choice = isDaily() ? PuzzleChoice.ANY : choice;
    open(training.next(choice, seen));
  }

  private void previous() {
    List<Puzzle> all = training.puzzles();
    choose(PuzzleChoice.of(all.get(Math.floorMod(all.indexOf(attempt.puzzle()) - 1, all.size()))));
  }

  private void hint() throws CommandException {
    checkUnfinished();
    if (!judging.isRunning()) {
      count(false);
      Attempt now = attempt;
      if (now.state() == Attempt.State.REFUTED) {
        show(now.takeBack());
      }
      hints.ask(PuzzleWords.names(now), (engine, millis, stop) -> now.hint(engine, stop));
    }
  }

  private void showSolution() {
    Attempt now = attempt;
    ask(JUDGING_MILLIS, (engine, millis, stop) -> now.solution(engine, stop));
  }

  private void checkUnfinished() throws CommandException {
    if (rush != null && rush.isOver()) {
      throw new CommandException("The rush is over. Start it again, or go on to the next puzzle.");
    }
    if (attempt.isFinished()) {
      throw new CommandException(
          attempt.state() == Attempt.State.SOLVED
              ? "This one is solved. Go on to the next."
              : "That was the solution. Start again, or go on to the next.");
    }
  }

  private void ask(long millis, Engines.Work<Attempt> work) {
    judging.await(
        front.player().engines().submit(millis, work),
        front,
        this::judged,
        () -> {
          pending = null;
          front.warn("The engine could not answer. Try again.");
        });
  }

  private void judged(Attempt next) {
    boolean solved = next.state() == Attempt.State.SOLVED;
    if (next.state() != Attempt.State.OPEN) {
      if (rush != null) {
        rushOn(rush, solved);
        return;
      }
      count(solved);
    }
    if (solved) {
      training.recordSolved(next.puzzle());
    }
    previous = "";
    show(next);
  }

  private void count(boolean unaided) {
    if (!counted) {
      training.recordResult(attempt.puzzle(), unaided);
    }
    counted = true;
  }

  private void rushOn(Rush running, boolean right) {
    Puzzle puzzle = attempt.puzzle();
    previous = right ? "Solved!" : "Missed: it was " + MoveWords.anyOf(puzzle.answers()) + ".";
    if (running.count(right)) {
      open(running.next());
    } else {
      endRush();
      show(attempt);
    }
  }

  private void timeUp() {
    previous = "Time is up.";
    endRush();
    show(attempt);
  }

  private void endRush() {
    if (rush != null && !rush.isOver()) {
      int solved = rush.solved();
      rush.end();
      front.player().store().updatePractice(old -> old.withRush(solved));
    }
  }

  private void show(Attempt next) {
    judging.cancel();
    hints.reset();
    Attempt before = attempt;
    attempt = next;
    pending = null;
    onChange.accept(before);
  }
}
