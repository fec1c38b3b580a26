package gomoku.ui.screen.coach;

import gomoku.coach.Puzzle;
import gomoku.terminal.Input;
import gomoku.ui.Coaching;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Every puzzle, to pick one from. */
final class PuzzleList extends Screen {
  private final Window window;
  private final List<Puzzle> puzzles;
  private final List<Menu.Row> rows;
  private final Menu menu = new Menu();

  PuzzleList(Window window, Coaching coaching, Puzzle current, Consumer<Puzzle> open) {
    this.window = window;

    puzzles = coaching.puzzles();
    Set<Integer> solved = coaching.solved();
    rows = puzzles.stream().map(puzzle -> row(puzzle, solved.contains(puzzle.id()), open)).toList();
    menu.select(puzzles.indexOf(current));
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose"),
        Command.note("enter", "open"),
        Command.of("next", "go to the next grade", this::nextGrade)
            .key("n")
            .key(Input.Key.RIGHT)
            .label("next grade")
            .onBar(true));
  }

  @Override
  public void draw(Canvas canvas) {
    String status = "Wins that you miss in a reviewed game are added at the end.";
    menu.draw(canvas.page("Puzzles", status, Ink.PLAIN), rows);
  }

  private Menu.Row row(Puzzle puzzle, boolean solved, Consumer<Puzzle> open) {
    return new Menu.Row(
        Command.item(
            puzzle.summary(solved),
            () -> {
              window.pop();
              open.accept(puzzle);
            }));
  }

  private void nextGrade() {
    int index = menu.selected(puzzles.size());
    String grade = puzzles.get(index).grade();
    while (index < puzzles.size() && puzzles.get(index).grade().equals(grade)) {
      index++;
    }
    menu.select(index % puzzles.size());
  }
}
