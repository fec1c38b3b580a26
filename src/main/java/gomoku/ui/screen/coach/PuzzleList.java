package gomoku.ui.screen.coach;

import gomoku.coach.Puzzle;
import gomoku.terminal.Input;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.PuzzleWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Every puzzle, by grade, to pick one from. */
final class PuzzleList extends View {
  private final List<Puzzle> puzzles;
  private final List<Menu.Row> rows = new ArrayList<>();
  private final Menu menu = new Menu();

  PuzzleList(Window window, Training training, Puzzle current, Consumer<PuzzleChoice> choose) {
    puzzles =
        training.puzzles().stream()
            .sorted(Comparator.comparing(Puzzle::isOwn).thenComparing(Puzzle::grade))
            .toList();
    Set<Integer> solved = training.solved();
    for (Puzzle puzzle : puzzles) {
      Command.Action open =
          () -> {
            window.pop();
            choose.accept(PuzzleChoice.of(puzzle));
          };
      rows.add(
          new Menu.Row(
              Command.item(PuzzleWords.summary(puzzle, solved.contains(puzzle.id())), open)));
    }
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

  private void nextGrade() {
    int index = menu.selected(puzzles.size());
    Puzzle.Grade grade = puzzles.get(index).grade();
    while (index < puzzles.size() && puzzles.get(index).grade() == grade) {
      index++;
    }
    menu.select(index % puzzles.size());
  }
}
