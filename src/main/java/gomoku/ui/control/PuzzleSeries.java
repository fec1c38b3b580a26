package gomoku.ui.control;

import gomoku.coach.Attempt;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.match.EngineTask;
import gomoku.match.Engines;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.ui.Mark;
import gomoku.ui.Training;
import gomoku.ui.command.CommandException;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.BoardPage;
import gomoku.ui.page.Cursor;
import gomoku.ui.page.Ink;
import gomoku.ui.page.PlayerRow;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puzzles, one after another. It plays out the one on the board; a subclass says what follows. */
abstract class PuzzleSeries implements BoardPage {
  final FrontEnd front;
  final Training training;
  final Hints hints;
  private final Cursor cursor = new Cursor();
  private final EngineTask judging = new EngineTask();
  private final long judgingMillis;
  private Attempt attempt;

  /** The board with the player's stone on it, while the move is being judged. */
  private @Nullable Game pending;

  PuzzleSeries(FrontEnd front, Puzzle first, long judgingMillis) {
    this.front = front;
    this.training = new Training(front.player());
    this.hints = new Hints(front, cursor::moveTo);
    this.judgingMillis = judgingMillis;
    this.attempt = Attempt.of(first);
  }

  /** Takes the attempt as a move or the solution has left it. */
  abstract void judged(Attempt next);

  Attempt attempt() {
    return attempt;
  }

  /** Whether a move is wanted. */
  boolean isOpen() {
    return attempt.state() == Attempt.State.OPEN;
  }

  boolean isJudging() {
    return judging.isRunning();
  }

  void place(Point point) throws CommandException {
    checkUnfinished();
    if (!isJudging()) {
      hints.reset();
      Attempt now = attempt;
      pending = now.asked().play(point) instanceof Game after ? after : null;
      ask((engine, millis, stop) -> now.play(engine, point, millis, stop));
    }
  }

  void checkUnfinished() throws CommandException {
    if (attempt.isFinished()) {
      throw new CommandException(
          attempt.state() == Attempt.State.SOLVED
              ? "This one is solved. Go on to the next."
              : "That was the solution. Start again, or go on to the next.");
    }
  }

  void ask(Engines.Work<Attempt> work) {
    judging.await(
        front.player().engines().submit(judgingMillis, work),
        front,
        this::judged,
        () -> {
          pending = null;
          front.warn("The engine could not answer. Try again.");
        });
  }

  void show(Attempt next) {
    judging.cancel();
    hints.reset();
    if (next.puzzle().id() != attempt.puzzle().id()) {
      cursor.reset();
    }
    attempt = next;
    pending = null;
  }

  @Override
  public boolean isBusy() {
    return isJudging() || hints.isSearching();
  }

  @Override
  public void close() {
    judging.cancel();
    hints.reset();
  }

  @Override
  public Game position() {
    Game board = pending == null ? attempt.game() : pending;
    for (Point point : solution()) {
      board = board.play(point).orElseThrow();
    }
    return board;
  }

  /**
   * Describes the board and the task.
   *
   * @param detail follows the player's name
   * @param message what has just happened
   */
  final void describeAttempt(BoardBuilder page, String title, String detail, String message) {
    Puzzle puzzle = attempt.puzzle();
    List<Point> line = solution();
    page.title(title, Words.rule(puzzle.start().rule()));
    page.player(new PlayerRow(attempt.solver(), Names.YOU, "", detail, isOpen()));
    page.text("Your task", PuzzleWords.task(attempt) + " " + PuzzleWords.advice(puzzle));
    page.marks(marks());
    page.numbers(line.stream().collect(Collectors.toMap(it -> it, it -> line.indexOf(it) + 1)));
    page.status(
        isJudging() ? "Looking for an answer..." : hints.isAsked() ? "" : message,
        switch (attempt.state()) {
          case OPEN, SHOWN -> Ink.PLAIN;
          case SOLVED -> Ink.GOOD;
          case REFUTED -> Ink.WARNING;
        });
    if (isOpen()) {
      page.cursor(cursor, this::place);
    }
  }

  private List<Point> solution() {
    return attempt.last() instanceof Attempt.Solution shown && shown.defences().isEmpty()
        ? shown.win().line()
        : List.of();
  }

  private Map<Point, Mark> marks() {
    Map<Point, Mark> marks = Mark.byRules(Opening.none(position()));
    if (attempt.last() instanceof Attempt.Lost lost && pending == null) {
      Mark.number(lost.win().toDecisive(), true, marks);
    } else if (attempt.last() instanceof Attempt.Solution shown && !shown.defences().isEmpty()) {
      Mark.number(shown.win().toDecisive(), true, marks);
      Mark.ADVISED.put(attempt.puzzle().answers(), marks);
    }
    hints.mark(marks);
    return marks;
  }
}
