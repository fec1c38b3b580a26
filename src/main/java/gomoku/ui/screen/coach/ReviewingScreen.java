package gomoku.ui.screen.coach;

import gomoku.coach.Names;
import gomoku.coach.Review;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A progress bar under the final position, which gives way to the {@link ReviewScreen}. */
public final class ReviewingScreen implements Screen {
  private static final int BAR = 20;

  private final Window window;
  private final Game game;
  private final @Nullable Consumer<Game> retry;
  private final Errand errand;
  private int done;
  private @Nullable Review review;

  /**
   * Starts the review.
   *
   * @param mine the side whose missed wins become puzzles, if any
   * @param retry takes the game just before the turning point; null to offer no retry
   */
  public ReviewingScreen(
      Window window,
      Player player,
      Game game,
      Names names,
      @Nullable Stone mine,
      @Nullable Consumer<Game> retry) {
    this.window = window;
    this.game = game;
    this.retry = retry;
    errand = new Errand(window);
    errand.await(
        new Coaching(player).review(game, names, mine, count -> window.post(() -> done = count)),
        finished -> {
          review = finished;
          onShow();
        });
  }

  /** The review may finish while a question covers this screen; it then opens on the return. */
  @Override
  public void onShow() {
    if (review != null && window.isTop(this)) {
      window.replace(new ReviewScreen(window, review, retry));
    }
  }

  @Override
  public void draw(Canvas canvas) {
    int filled = BAR * done / (game.moveCount() + 1);
    new GameView(game)
        .title("Review", "")
        .moves()
        .status("Reviewing [" + "#".repeat(filled) + ".".repeat(BAR - filled) + "]", Ink.PLAIN)
        .keys(List.of(Action.of("[Esc] Back", window::pop)))
        .draw(canvas);
  }

  @Override
  public void onClose() {
    errand.cancel();
  }
}
