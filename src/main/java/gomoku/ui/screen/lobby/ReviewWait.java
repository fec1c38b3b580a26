package gomoku.ui.screen.lobby;

import gomoku.coach.Review;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.Words;
import gomoku.ui.screen.coach.ReviewScreen;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Shows how far the review of a finished duel has got, and then gives way to it. */
final class ReviewWait implements Screen {

  private final Window window;
  private final Game game;
  private final CompletableFuture<Review> review;
  private int done;

  @SuppressWarnings("FutureReturnValueIgnored") // The outcome is read from the review itself.
  ReviewWait(Window window, Player player, MatchState match, @Nullable Stone mine) {
    this.window = window;
    this.game = match.game();
    this.review =
        new Coaching(player)
            .review(game, Words.names(match), mine, count -> window.post(() -> done = count));
    review.whenComplete((result, failure) -> window.post(this::giveWay));
  }

  @Override
  public void draw(Canvas canvas) {
    String bar = Words.reviewing(game, done);
    new GameView(game)
        .moves()
        .status(
            review.isCompletedExceptionally() ? "The review failed. Try it again." : bar, Ink.PLAIN)
        .keys(List.of(Action.of("[Esc] Back", window::pop)))
        .draw(canvas);
  }

  @Override
  public void onShow() {
    window.post(this::giveWay);
  }

  @Override
  public void onClose() {
    review.cancel(false);
  }

  private void giveWay() {
    if (window.isTop(this) && review.isDone() && !review.isCompletedExceptionally()) {
      window.replace(new ReviewScreen(window, review.join(), null));
    }
  }
}
