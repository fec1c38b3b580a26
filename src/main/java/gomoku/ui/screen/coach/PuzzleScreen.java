package gomoku.ui.screen.coach;

import gomoku.coach.Attempt;
import gomoku.coach.Attempt.State;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.ui.Coaching;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.PuzzleController;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Shows the puzzles. */
public final class PuzzleScreen extends Screen {
  private final Window window;
  private final Coaching coaching;
  private final Cursor cursor = new Cursor();
  private final PuzzleController puzzles;

  public PuzzleScreen(Window window, FrontEnd front, Puzzle first) {
    this.window = window;
    coaching = new Coaching(front.player());
    puzzles = new PuzzleController(front, first, this::changed, cursor::moveTo);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(puzzles.commands());
    Puzzle current = puzzles.attempt().puzzle();
    all.add(
        Command.of(
                "list",
                "list the puzzles",
                () -> window.push(new PuzzleList(window, coaching, current, puzzles::open)))
            .key("b")
            .onBar(true));
    return puzzles.attempt().state() == State.OPEN ? Cursor.withNotes(all) : all;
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
    boolean open = attempt.state() == State.OPEN;
    Ink ink = open ? Ink.PLAIN : attempt.state() == State.SOLVED ? Ink.GOOD : Ink.WARNING;
    BoardPage page =
        new BoardPage(puzzles.board())
            .title("Puzzle " + puzzle.id(), Words.rule(puzzle.game().rule()))
            .note(coaching.solved().contains(puzzle.id()) ? "Solved" : "", Ink.GOOD)
            .player(puzzle.game().toMove(), Names.YOU, puzzle.grade(), open)
            .text("Your task", puzzle.task() + " Make threats that cannot all be blocked.")
            .text("Progress", progress(puzzle))
            .marks(puzzles.marks())
            .status(
                puzzles.isJudging()
                    ? "Looking for a defence..."
                    : puzzles.hints().isAsked() ? "" : attempt.message(),
                ink);
    (open ? page.cursor(cursor, puzzles::place) : page).draw(canvas);
  }

  private String progress(Puzzle puzzle) {
    List<Puzzle> all = coaching.puzzles();
    Set<Integer> solved = coaching.solved();
    long count = all.stream().filter(each -> solved.contains(each.id())).count();
    return count
        + " of "
        + all.size()
        + " solved."
        + (puzzle.isOwn() ? " This is a win that you missed in a game." : "");
  }

  private void changed(Attempt before) {
    news.clear();
    if (before.puzzle().id() != puzzles.attempt().puzzle().id()) {
      cursor.reset();
    }
  }
}
