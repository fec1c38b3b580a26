package gomoku.ui.control;

import gomoku.coach.Attempt;
import gomoku.coach.Attempt.State;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.match.EngineTask;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.terminal.Input;
import gomoku.ui.Coaching;
import gomoku.ui.Mark;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Context;
import gomoku.ui.command.Typed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puzzles, one after another. */
public final class PuzzleController implements Context {
  private final FrontEnd front;
  private final Coaching coaching;
  private final Hints hints;
  private final EngineTask judging = new EngineTask();
  private final Consumer<Attempt> onChange;
  private Attempt attempt;

  /** The board with the player's stone on it, while the move is being judged. */
  private @Nullable Game pending;

  /**
   * Opens at a puzzle.
   *
   * @param onChange given the attempt as it was before each change
   * @param onHint given the point that a hint names
   */
  public PuzzleController(
      FrontEnd front, Puzzle first, Consumer<Attempt> onChange, Consumer<Point> onHint) {
    this.front = front;
    this.coaching = new Coaching(front.player());
    this.hints = new Hints(front, onHint);
    this.onChange = onChange;
    this.attempt = Attempt.of(first);
  }

  public Attempt attempt() {
    return attempt;
  }

  public Game board() {
    return pending == null ? attempt.game() : pending;
  }

  public Hints hints() {
    return hints;
  }

  public boolean isJudging() {
    return judging.isRunning();
  }

  public Map<Point, Mark> marks() {
    Map<Point, Mark> marks = Mark.byRules(Opening.none(board()));
    hints.point().ifPresent(point -> marks.put(point, Mark.ADVISED));
    return marks;
  }

  public void open(Puzzle puzzle) {
    show(Attempt.of(puzzle));
  }

  public void place(Point point) throws CommandException {
    checkUnsolved();
    if (!judging.isRunning()) {
      hints.reset();
      pending = attempt.winning().play(point) instanceof Game after ? after : null;
      judging.await(coaching.judge(attempt, point), front, this::show, this::fail);
    }
  }

  @Override
  public List<Command> commands() {
    State state = attempt.state();
    Command undo =
        Command.of(
            "undo",
            "take back a wrong move",
            () -> show(state == State.REFUTED ? attempt.takeBack() : Attempt.of(attempt.puzzle())));
    Command next =
        Command.of("next", "go to the next unsolved puzzle", this::next).key("n").onBar(true);
    if (state != State.OPEN) {
      (state == State.REFUTED ? undo.label("try again").onBar(true) : next)
          .key(" ")
          .key(Input.Key.ENTER);
    }
    return List.of(
        undo.key("u"),
        Hints.command(this::hint).onBar(state == State.OPEN),
        Command.of("again", "start this puzzle again", () -> open(attempt.puzzle()))
            .key("r")
            .label("restart")
            .onBar(true),
        next,
        Command.of(
                "previous",
                "go to the puzzle before this one",
                () -> open(from(0).get(coaching.puzzles().size() - 1)))
            .key("p")
            .onBar(true),
        Command.of(
            "puzzle",
            "[ID]",
            "go to a puzzle",
            id ->
                open(
                    id.isEmpty()
                        ? Puzzles.next(from(1), coaching.solved())
                        : coaching.puzzle(id))));
  }

  @Override
  public void enter(String text) throws CommandException {
    place(Typed.requirePoint(text));
  }

  @Override
  public boolean isBusy() {
    return judging.isRunning() || hints.isSearching();
  }

  @Override
  public void close() {
    judging.cancel();
    hints.reset();
  }

  private void next() {
    open(Puzzles.next(from(1), coaching.solved()));
  }

  /** Every puzzle, going round from so many places after this one. */
  private List<Puzzle> from(int places) {
    List<Puzzle> puzzles = new ArrayList<>(coaching.puzzles());
    Collections.rotate(puzzles, -puzzles.indexOf(attempt.puzzle()) - places);
    return puzzles;
  }

  private void hint() throws CommandException {
    checkUnsolved();
    if (!judging.isRunning()) {
      hints.ask(attempt.winning(), attempt.names());
    }
  }

  private void checkUnsolved() throws CommandException {
    if (attempt.state() == State.SOLVED) {
      throw new CommandException("This one is solved. Go on to the next.");
    }
  }

  private void fail() {
    pending = null;
    front.warn("The engine could not answer. Try again.");
  }

  private void show(Attempt next) {
    close();
    Attempt before = attempt;
    attempt = next;
    pending = null;
    onChange.accept(before);
  }
}
