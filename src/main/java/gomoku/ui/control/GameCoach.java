package gomoku.ui.control;

import gomoku.coach.Review;
import gomoku.coach.Threats;
import gomoku.match.EngineTask;
import gomoku.match.MatchState;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.ui.Coaching;
import gomoku.ui.Mark;
import gomoku.ui.command.CommandException;
import gomoku.ui.words.PlayerNames;
import gomoku.ui.words.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The coach's help with one position of a match. Each part is worked out once, and if wanted. */
public final class GameCoach {
  private final FrontEnd front;
  private final PlayerNames names;
  private final MatchState state;
  private final Hints hints;
  private final EngineTask reviewing = new EngineTask();
  private final Map<Point, Mark> ruleMarks;
  private @Nullable Threats threats;
  private @Nullable Review review;
  private @Nullable Consumer<Review> awaited;
  private int reviewed;

  GameCoach(FrontEnd front, PlayerNames names) {
    this.front = front;
    this.names = names;
    this.state = names.state();
    this.hints = new Hints(front, point -> {});
    this.ruleMarks = Mark.byRules(state.opening());
  }

  public Hints hints() {
    return hints;
  }

  /** What is urgent on a person's move. Between remote people the coach keeps quiet. */
  public Threats threats() {
    if (threats == null) {
      threats =
          state.awaitsOrdinaryMove() && !state.seats().areRemote()
              ? Threats.of(state.game(), names.sides())
              : Threats.NONE;
    }
    return threats;
  }

  public Map<Point, Mark> marks(boolean withThreats) {
    Map<Point, Mark> marks = new HashMap<>();
    if (withThreats) {
      threats()
          .marks()
          .forEach(
              (point, why) ->
                  marks.put(point, why == Threats.Mark.BLOCK ? Mark.BLOCK : Mark.ADVISED));
    }
    marks.putAll(ruleMarks);
    hints.point().ifPresent(point -> marks.put(point, Mark.ADVISED));
    return marks;
  }

  public Optional<Review> review() {
    return Optional.ofNullable(review);
  }

  /** How many positions are done, while the review is being made. */
  public OptionalInt reviewProgress() {
    return reviewing.isRunning() ? OptionalInt.of(reviewed) : OptionalInt.empty();
  }

  /** Whether the player has asked for something that waits on the review. */
  public boolean isReviewAwaited() {
    return awaited != null;
  }

  /** Starts on the review, if it is not made or under way. */
  public void prepareReview() {
    if (review != null || reviewing.isRunning()) {
      return;
    }
    Stone mine = names.sides().you();
    int puzzles = ownPuzzles();
    reviewing.await(
        new Coaching(front.player())
            .review(
                state.game(), names.sides(), mine, done -> front.execute(() -> reviewed = done)),
        front,
        found -> finish(found, ownPuzzles() - puzzles),
        () -> {
          awaited = null;
          front.warn("The review could not be finished. Try again.");
        });
  }

  void withReview(Consumer<Review> next) throws CommandException {
    if (state.game().moveCount() == 0) {
      throw new CommandException("There are no moves to review yet.");
    }
    if (review != null) {
      next.accept(review);
      return;
    }
    awaited = next;
    front.sayWorking("Reviewing " + Words.count(state.game().moveCount(), "move") + "...");
    prepareReview();
  }

  /** Refuses unless a hint or a threat could be acted on. */
  public void checkInPlay() throws CommandException {
    if (!state.awaitsOrdinaryMove()) {
      throw new CommandException(
          state.isOver()
              ? "The game is over. The review tells how it went."
              : "The coach waits for your move, and for the opening to be over.");
    }
  }

  void cancel() {
    hints.reset();
    reviewing.cancel();
    awaited = null;
  }

  private void finish(Review found, int newPuzzles) {
    review = found;
    Consumer<Review> next = awaited;
    awaited = null;
    if (next != null) {
      if (newPuzzles > 0) {
        front.say("Added to your puzzles: " + Words.count(newPuzzles, "missed win") + ".");
      }
      next.accept(found);
    }
  }

  private int ownPuzzles() {
    return front.player().store().progress().ownPuzzles().size();
  }
}
