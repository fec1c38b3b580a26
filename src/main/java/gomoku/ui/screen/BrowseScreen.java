package gomoku.ui.screen;

import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.terminal.Input;
import gomoku.ui.Status;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Screen;
import java.util.ArrayList;
import java.util.List;

/** Steps through a game without changing it, and starts a new one from any move. */
final class BrowseScreen implements Screen {
  private final Navigator navigator;
  private final MatchState state;
  private final int total;
  private int shown;

  BrowseScreen(Navigator navigator, MatchState state, int shown) {
    this.navigator = navigator;
    this.state = state;
    this.total = state.game().moveCount();
    this.shown = shown;
  }

  @Override
  public void draw(Canvas canvas) {
    Game game = state.game().rewind(shown);
    List<Action> keys = new ArrayList<>();
    keys.add(Action.of("[Left] Back", () -> show(shown - 1)).or(Input.Key.WHEEL_UP));
    keys.add(Action.of("[Right] Next", () -> show(shown + 1)).or(Input.Key.WHEEL_DOWN).or(' '));
    keys.add(Action.of("[Home]", () -> show(0)));
    keys.add(Action.of("[End]", () -> show(total)));
    if (!game.isOver()) {
      keys.add(Action.of("[P]lay on from here", () -> navigator.playOn(state, shown)));
    }
    keys.add(Action.of("[Esc] Close", navigator.window()::pop).or('b'));
    canvas.bindSpare(Input.Key.UP, "awhk", () -> show(shown - 1));
    canvas.bindSpare(Input.Key.DOWN, "dslj", () -> show(shown + 1));
    GameView view = new GameView(game).note("Browsing", Ink.KEY);
    GameScreen.introduce(view, state.rewind(shown), state);
    view.mark(game.forbidden(), Mark.FORBIDDEN)
        .moves(state.game(), this::show)
        .status(status(game), Ink.PLAIN)
        .keys(keys)
        .draw(canvas);
  }

  private String status(Game game) {
    Move move = game.lastMove().orElse(null);
    if (move == null) {
      return "The start, with " + Words.count(total, "move") + " to come.";
    }
    Point point = move.point();
    return "Move "
        + shown
        + " of "
        + total
        + ": "
        + move.side()
        + (point == null ? " passed." : " played " + Words.point(point) + ".")
        + (shown == total && state.game().isOver() ? " " + Status.next(state) : "");
  }

  private void show(int moveCount) {
    shown = Math.max(0, Math.min(total, moveCount));
  }
}
