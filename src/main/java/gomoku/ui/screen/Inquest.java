package gomoku.ui.screen;

import gomoku.coach.Review;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.ui.Coaching;
import gomoku.ui.Words;
import gomoku.ui.screen.coach.ReviewScreen;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The review of the game on screen: made once, behind the screen, for Review and Retry to share.
 */
final class Inquest {

  private final Navigator navigator;
  private final Window window;
  private final Screen owner;
  private final MatchState state;
  private final News news;
  private @Nullable CompletableFuture<Review> work;
  private @Nullable Review review;
  private @Nullable Consumer<Review> awaited;
  private int done;

  Inquest(Navigator navigator, Screen owner, MatchState state, News news) {
    this.navigator = navigator;
    this.window = navigator.window();
    this.owner = owner;
    this.state = state;
    this.news = news;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues the result.
  void start() {
    if (work == null) {
      Stone mine = state.challengersSide().orElse(null);
      work =
          new Coaching(navigator.player())
              .review(
                  state.game(), Words.names(state), mine, count -> window.post(() -> done = count));
      work.whenComplete((found, failure) -> window.post(() -> finish(found)));
    }
  }

  void cancel() {
    awaited = null;
    if (work != null) {
      work.cancel(false);
    }
  }

  void showReview() {
    whenReady(found -> window.push(new ReviewScreen(window, found, this::playOn)));
  }

  void retry() {
    whenReady(
        found -> found.retry().ifPresentOrElse(this::playOn, () -> news.say(found.summary())));
  }

  Optional<Review> review() {
    return Optional.ofNullable(review);
  }

  /** Returns a progress bar while the review is being made, and otherwise nothing. */
  String progress() {
    return work == null || review != null ? "" : Words.reviewing(state.game(), done);
  }

  /** Returns whether the player has asked for something that waits on the review. */
  boolean isAwaited() {
    return awaited != null;
  }

  private void whenReady(Consumer<Review> next) {
    if (review != null) {
      next.accept(review);
    } else {
      awaited = next;
      start();
    }
  }

  private void finish(@Nullable Review found) {
    Consumer<Review> next = awaited;
    awaited = null;
    review = found;
    if (found == null) {
      work = null;
    }
    if (next != null && found == null) {
      news.warn("The review could not be finished. Try again.");
    } else if (next != null && found != null && window.isTop(owner)) {
      next.accept(found);
    }
  }

  private void playOn(Game from) {
    navigator.playOn(state, from.moveCount());
  }
}
