package gomoku.ui.screen;

import gomoku.coach.Phrases;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.ui.Status;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Stepper;
import java.util.ArrayList;
import java.util.List;

/** Steps through a game without changing it, and starts a new one from any move. */
final class BrowseScreen implements Screen {
  private final Navigator navigator;
  private final MatchState state;
  private final int total;
  private final Stepper moves;

  BrowseScreen(Navigator navigator, MatchState state, int shown) {
    this.navigator = navigator;
    this.state = state;
    this.total = state.game().moveCount();
    this.moves = new Stepper(shown, total);
  }

  @Override
  public void draw(Canvas canvas) {
    int shown = moves.at();
    Game game = state.game().rewind(shown);
    List<Action> keys = new ArrayList<>(moves.bind(canvas));
    keys.add(Action.of("[Home]", () -> moves.go(0)));
    keys.add(Action.of("[End]", () -> moves.go(total)));
    if (!game.isOver()) {
      keys.add(Action.of("[P]lay on from here", () -> navigator.playOn(state, shown)));
    }
    keys.add(Action.of("[Esc] Close", navigator.window()::pop).or('b'));
    GameView view = new GameView(game).note("Browsing", Ink.KEY);
    GameScreen.introduce(view, state.rewind(shown), state);
    view.mark(game.forbidden(), Mark.FORBIDDEN)
        .moves(state.game(), moves::go)
        .status(status(game), Ink.PLAIN)
        .keys(keys)
        .draw(canvas);
  }

  private String status(Game game) {
    int shown = moves.at();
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
        + (point == null ? " passed." : " played " + Phrases.point(point) + ".")
        + (shown == total && state.game().isOver() ? " " + Status.next(state) : "");
  }
}
