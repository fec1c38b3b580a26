package gomoku.ui.control;

import gomoku.coach.Attempt;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.store.Practice;
import gomoku.terminal.Input;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.Ink;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Puzzles at the player's own pace, with hints and solutions. Each first result is recorded. */
final class RatedPuzzles extends PuzzleSeries {
  private static final long JUDGING_MILLIS = 3000;

  private final Set<Integer> skipped;
  private final Consumer<PuzzleChoice> choose;
  private PuzzleChoice choice;
  private boolean counted;
  private int ratingBefore;

  private RatedPuzzles(
      FrontEnd front,
      Puzzle first,
      PuzzleChoice choice,
      Set<Integer> skipped,
      Consumer<PuzzleChoice> choose) {
    super(front, first, JUDGING_MILLIS);
    this.choice = choice;
    this.skipped = skipped;
    this.choose = choose;
    ratingBefore = training.practice().rating().rounded();
  }

  /** It adds to {@code skipped} the puzzles that are left with no result. */
  static RatedPuzzles start(
      FrontEnd front, PuzzleChoice choice, Set<Integer> skipped, Consumer<PuzzleChoice> choose) {
    Training training = new Training(front.player());
    Puzzle first =
        Objects.requireNonNullElseGet(
            choice.first(),
            () -> choice.isDaily() ? training.daily() : training.next(choice, skipped));
    return new RatedPuzzles(front, first, choice, skipped, choose);
  }

  @Override
  public List<Command> commands() {
    Attempt attempt = attempt();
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
        Command.of(
                "solution",
                "give up, and see the solution",
                () -> ask((engine, millis, stop) -> attempt.solution(engine, stop)))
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

  @Override
  public void describe(BoardBuilder page) {
    Puzzle puzzle = attempt().puzzle();
    String themes = attempt().isFinished() ? PuzzleWords.themes(puzzle) : "";
    describeAttempt(
        page,
        (choice.isDaily() ? "Daily puzzle " : "Puzzle ") + puzzle.id(),
        PuzzleWords.grade(puzzle.grade()) + ", " + puzzle.rating(),
        Words.sentences(
            PuzzleWords.message(attempt()), themes.isEmpty() ? "" : "Theme: " + themes + "."));
    page.note(training.solved().contains(puzzle.id()) ? "Solved" : "", Ink.GOOD);
    page.text("Progress", standing());
    page.tip("More", "m has the daily puzzle, the three-minute rush and the themes.");
  }

  @Override
  void judged(Attempt next) {
    boolean solved = next.state() == Attempt.State.SOLVED;
    if (next.state() != Attempt.State.OPEN) {
      count(solved);
    }
    if (solved) {
      training.recordSolved(next.puzzle());
    }
    show(next);
  }

  private String standing() {
    Practice practice = training.practice();
    int change = practice.rating().rounded() - ratingBefore;
    PuzzleTheme theme = choice.theme();
    return Words.sentences(
        "Your rating: "
            + practice.rating().rounded()
            + (change == 0 ? "." : " (%+d).".formatted(change)),
        choice.isDaily() ? "Streak: " + Words.count(training.streak(), "day") + "." : "",
        theme == null ? "" : "Practising: " + PuzzleWords.theme(theme) + ".",
        !counted && practice.failed().contains(attempt().puzzle().id())
            ? "You missed this one before."
            : "");
  }

  private void next() {
    Set<Integer> seen = new HashSet<>(skipped);
    seen.add(attempt().puzzle().id());
    if (!counted) {
      skipped.add(attempt().puzzle().id());
    }
    choice = choice.isDaily() ? PuzzleChoice.ANY : choice;
    counted = false;
    ratingBefore = training.practice().rating().rounded();
    show(Attempt.of(training.next(choice, seen)));
  }

  private void previous() {
    List<Puzzle> all = training.puzzles();
    int index = Math.floorMod(all.indexOf(attempt().puzzle()) - 1, all.size());
    choose.accept(PuzzleChoice.of(all.get(index)));
  }

  private void hint() throws CommandException {
    checkUnfinished();
    if (!isJudging()) {
      count(false);
      Attempt now = attempt();
      if (now.state() == Attempt.State.REFUTED) {
        show(now.takeBack());
      }
      hints.ask(PuzzleWords.names(now), (engine, millis, stop) -> now.hint(engine, stop));
    }
  }

  private void count(boolean unaided) {
    if (!counted) {
      training.recordResult(attempt().puzzle(), unaided);
    }
    counted = true;
  }
}
