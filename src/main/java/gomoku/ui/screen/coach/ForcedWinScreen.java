package gomoku.ui.screen.coach;

import gomoku.coach.Review;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Stepper;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;

/** Steps through the win that a turning point allowed, which may differ from what was played. */
final class ForcedWinScreen implements Screen {
  private final Window window;
  private final Review review;
  private final Game whole;
  private final int start;
  private final Stepper steps;

  ForcedWinScreen(Window window, Review review) {
    this.window = window;
    this.review = review;
    start = review.turningPoint().orElseThrow().number();
    Game game = review.game().rewind(start);
    for (Point point : review.forcedWin()) {
      game = game.play(point).orElseThrow();
    }
    whole = game;
    steps = new Stepper(1, review.forcedWin().size());
  }

  @Override
  public void draw(Canvas canvas) {
    Game game = whole.rewind(start + steps.at());
    Stone mover = game.toMove().opponent();
    List<Action> keys = new ArrayList<>(steps.bind(canvas));
    keys.add(Action.of("[Esc] Back to the review", window::pop));
    new GameView(game)
        .title("Forced win", "Step " + steps.at() + " of " + review.forcedWin().size())
        .player(Stone.X, review.names().x(), "", mover == Stone.X)
        .player(Stone.O, review.names().o(), "", mover == Stone.O)
        .text("After move " + start, "No defence holds from here. This one holds out longest.")
        .moves(whole, number -> steps.go(number - start))
        .status(review.names().of(mover) + ": " + review.describe(game), Ink.PLAIN)
        .keys(keys)
        .draw(canvas);
  }
}
