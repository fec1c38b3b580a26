package gomoku.ui.screen.coach;

import gomoku.coach.Puzzle;
import gomoku.terminal.Input;
import gomoku.ui.Coaching;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Every puzzle, to pick one from. */
final class PuzzleList implements Screen {
  private final Window window;
  private final List<Puzzle> puzzles;
  private final Set<Integer> solved;
  private final Consumer<Puzzle> open;
  private final Menu menu = new Menu();

  PuzzleList(Window window, Coaching coaching, Puzzle current, Consumer<Puzzle> open) {
    this.window = window;
    this.open = open;
    puzzles = coaching.puzzles();
    solved = coaching.solved();
    menu.select(puzzles.indexOf(current));
  }

  @Override
  public void draw(Canvas canvas) {
    List<Action> keys =
        List.of(
            Action.note("Up/Down choose  Space open"),
            Action.of("[N]ext grade", this::nextGrade).or(Input.Key.RIGHT),
            Action.of("[Esc] Back", window::pop));
    String status = "Wins that you miss in a reviewed game are added at the end.";
    menu.draw(
        canvas.page("Puzzles", status, Ink.PLAIN, keys), puzzles.stream().map(this::item).toList());
  }

  private Action item(Puzzle puzzle) {
    return Action.item(
        puzzle.summary(solved.contains(puzzle.id())),
        () -> {
          window.pop();
          open.accept(puzzle);
        });
  }

  private void nextGrade() {
    int index = Math.min(menu.selected(), puzzles.size() - 1);
    String grade = puzzles.get(index).grade();
    while (index < puzzles.size() && puzzles.get(index).grade().equals(grade)) {
      index++;
    }
    menu.select(index % puzzles.size());
  }
}
