package gomoku.ui.screen;

import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.LobbyWords;
import java.util.List;

/** Says how to have a friend over to play. */
final class HostScreen extends View {
  private final Screens screens;

  HostScreen(Screens screens) {
    this.screens = screens;
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.unlisted(screens::back).key("m").key(Input.Key.ENTER));
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas body = canvas.page("Host a friend", "", Ink.PLAIN);
    int row = 0;
    for (String line : LobbyWords.HOSTING) {
      boolean isCommand = line.startsWith(" ");
      row =
          body.paragraph(row, line, isCommand ? Ink.KEY : Ink.PLAIN)
              + (body.rows() < 2 * LobbyWords.HOSTING.size() + 2 ? 0 : 1);
    }
  }
}
