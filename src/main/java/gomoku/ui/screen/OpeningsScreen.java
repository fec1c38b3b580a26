package gomoku.ui.screen;

import gomoku.rules.NamedOpening;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.OpeningWords;
import java.util.List;

/** Renju's 26 openings, each on the board as it is selected. Picking one starts a game from it. */
final class OpeningsScreen extends View {
  private final Screens screens;
  private final Menu menu = new Menu();

  OpeningsScreen(Screens screens) {
    this.screens = screens;
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose"), Command.note("enter", "play"), screens.menu().practise());
  }

  @Override
  public void draw(Canvas canvas) {
    NamedOpening shown = NamedOpening.ALL.get(menu.selected(NamedOpening.ALL.size()));
    List<Command> rows =
        NamedOpening.ALL.stream()
            .map(
                each ->
                    Command.item(each.toString(), () -> screens.menu().practise().run(each.code())))
            .toList();
    new BoardPage(shown.game())
        .title("Renju openings", shown.toString())
        .menu("Practise", menu, rows)
        .status(OpeningWords.listed(shown) + ". You will pick a side, and play on.", Ink.PLAIN)
        .draw(canvas);
  }
}
