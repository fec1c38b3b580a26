package gomoku.ui.screen.lobby;

import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;

/** The keys and customs of a game against another person. */
record DuelHelp(Window window) implements Screen {
  private static final String TEXT =
      """
      Arrows, WASD or hjkl move the cursor. Space, Enter or a click places a stone.

      :   Type a point, such as H8.
      U   Ask to take back your last move.
      =   Offer a draw.
      Y N Answer your opponent. Making a move also says no.
      G   Give up.

      You lose if your clock reaches 0:00.
      If you are cut off, connect again within two minutes.
      There are no hints. The review comes after the game.""";

  @Override
  public void draw(Canvas canvas) {
    canvas
        .page(
            "Playing a person",
            "The game goes on while you read.",
            Ink.WARNING,
            List.of(Action.of("[Esc] Back", window::pop).or('?')))
        .paragraph(0, TEXT, Ink.PLAIN);
  }
}
