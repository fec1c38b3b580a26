package gomoku.ui.control;

import gomoku.coach.Review;
import gomoku.coach.Reviewer;
import gomoku.match.EngineTask;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.ui.Training;
import gomoku.ui.words.Words;
import org.jspecify.annotations.Nullable;

/** A review being made, one engine task to a move. It is used only on the player's thread. */
public final class ReviewTask {
  private static final long STEP_MILLIS = 3000;

  private final FrontEnd front;
  private final @Nullable Stone mine;
  private final Reviewer reviewer;
  private final EngineTask step = new EngineTask();
  private Review review;
  private @Nullable Runnable watcher;
  private int newPuzzles;

  /** The side given is the one whose missed wins and loss are kept for practice. */
  public ReviewTask(FrontEnd front, Game game, @Nullable Stone mine) {
    this.front = front;
    this.mine = mine;
    this.reviewer = new Reviewer(game);
    this.review = reviewer.review();
  }

  public Review review() {
    return review;
  }

  public boolean isRunning() {
    return step.isRunning();
  }

  /** Goes on with the work, unless it is done or under way. */
  public void start() {
    if (!review.isComplete() && !step.isRunning()) {
      step.await(
          front
              .player()
              .engines()
              .submit(STEP_MILLIS, (engine, millis, stop) -> reviewer.step(engine, stop)),
          front,
          this::advance,
          () -> front.warn("The review could not be finished. Try again."));
    }
  }

  /** Tells one watcher of each step. Null tells nobody. */
  void watch(@Nullable Runnable next) {
    watcher = next;
  }

  /** Stops for good, unless somebody is still watching. */
  void abandon() {
    if (watcher == null) {
      step.cancel();
    }
  }

  /** Says, once, that missed wins were kept. */
  void announce() {
    if (newPuzzles > 0) {
      front.say("Added to your puzzles: " + Words.count(newPuzzles, "missed win") + ".");
    }
    newPuzzles = 0;
  }

  private void advance(Review next) {
    review = next;
    if (next.isComplete() && mine != null) {
      int before = ownPuzzles();
      new Training(front.player()).recordReview(next, mine);
      newPuzzles = ownPuzzles() - before;
    }
    start();
    if (watcher != null) {
      watcher.run();
    }
  }

  private int ownPuzzles() {
    return front.player().store().progress().ownPuzzles().size();
  }
}
