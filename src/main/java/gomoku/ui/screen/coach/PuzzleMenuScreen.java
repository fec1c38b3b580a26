package gomoku.ui.screen.coach;

import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.control.PuzzleMenu;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The ways to practise, to pick one from. */
final class PuzzleMenuScreen extends View {
  private final List<Menu.Row> rows = new ArrayList<>();
  private final Menu menu = new Menu();

  PuzzleMenuScreen(Window window, Training training, Consumer<PuzzleChoice> choose) {
    for (PuzzleMenu.Entry entry : PuzzleMenu.entries(training)) {
      Command.Action open =
          () -> {
            window.pop();
            choose.accept(entry.choice());
          };
      rows.add(
          new Menu.Row(Command.item(entry.label(), open).help(entry.help()), entry.detail(), null));
    }
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.note("arrows", "choose"), Command.note("enter", "open"));
  }

  @Override
  public void draw(Canvas canvas) {
    menu.draw(canvas.page("Practice", menu.help(rows), Ink.PLAIN), rows);
  }
}
