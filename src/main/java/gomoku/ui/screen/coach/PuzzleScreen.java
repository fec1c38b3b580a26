package gomoku.ui.screen.coach;

import gomoku.coach.Attempt;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.PuzzleController;
import gomoku.ui.control.Rush;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows the puzzles. */
public final class PuzzleScreen extends View {
  private static final long SECOND = 1000;

  private final Window window;
  private final Training training;
  private final Cursor cursor = new Cursor();
  private final PuzzleController puzzles;
  private boolean ticking;

  public PuzzleScreen(Window window, FrontEnd front, PuzzleChoice choice) {
    this.window = window;
    training = new Training(front.player());
    puzzles = new PuzzleController(front, choice, this::changed, cursor::moveTo);
    tick();
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(puzzles.commands());
    Puzzle current = puzzles.attempt().puzzle();
    all.add(
        Command.of(
                "themes",
                "the daily puzzle, the rush and the themes",
                () -> window.push(new PuzzleMenuScreen(window, training, puzzles::choose)))
            .key("m")
            .label("more")
            .onBar(true));
    all.add(
        Command.of(
                "list",
                "list the puzzles",
                () -> window.push(new PuzzleList(window, training, current, puzzles::choose)))
            .key("b")
            .onBar(true));
    return puzzles.isOpen() ? Cursor.withNotes(all) : all;
  }

  @Override
  public void enter(String text) throws CommandException {
    puzzles.enter(text);
  }

  @Override
  public void close() {
    puzzles.close();
  }

  @Override
  public void draw(Canvas canvas) {
    Attempt attempt = puzzles.attempt();
    Puzzle puzzle = attempt.puzzle();
    boolean open = puzzles.isOpen();
    Ink ink =
        switch (attempt.state()) {
          case OPEN, SHOWN -> Ink.PLAIN;
          case SOLVED -> Ink.GOOD;
          case REFUTED -> Ink.WARNING;
        };
    Optional<String> clock = puzzles.rush().map(rush -> Words.clock(rush.millisLeft()));
    BoardPage page =
        new BoardPage(puzzles.board())
            .title(puzzles.title(), Words.rule(puzzle.start().rule()))
            .note(clock.orElse(training.solved().contains(puzzle.id()) ? "Solved" : ""), Ink.GOOD)
            .player(
                attempt.solver(),
                Names.YOU,
                clock.orElse(PuzzleWords.grade(puzzle.grade()) + ", " + puzzle.rating()),
                open)
            .text("Your task", PuzzleWords.task(attempt) + " " + PuzzleWords.advice(puzzle))
            .text("Progress", puzzles.standing())
            .marks(puzzles.marks())
            .numbers(puzzles.numbers())
            .status(
                puzzles.isJudging()
                    ? "Looking for an answer..."
                    : puzzles.hints().isAsked() ? "" : puzzles.message(),
                ink);
    if (clock.isEmpty()) {
      page.aside("More", "m has the daily puzzle, the three-minute rush and the themes.");
    }
    (open ? page.cursor(cursor, puzzles::place) : page).draw(canvas);
  }

  private void changed(Attempt before) {
    news.clear();
    if (before.puzzle().id() != puzzles.attempt().puzzle().id()) {
      cursor.reset();
    }
    tick();
  }

  /** Arranges a frame for each second of a rush. */
  private void tick() {
    long left = puzzles.rush().map(Rush::millisLeft).orElse(0L);
    if (left > 0 && !ticking) {
      ticking = true;
      window.after(
          (left - 1) % SECOND + 1,
          () -> {
            ticking = false;
            tick();
          });
    }
  }
}
