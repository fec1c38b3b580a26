package gomoku.ui;

import gomoku.coach.Attempt;
import gomoku.coach.Hint;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.coach.Review;
import gomoku.coach.Reviewer;
import gomoku.match.Engines;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Typed;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the coach to one player's engines and progress. Cancelling a future stops its work. */
public record Coaching(Player player) {
  private static final long MILLIS = 3000;

  /** The shipped puzzles, and then the player's own. */
  public List<Puzzle> puzzles() {
    Stream<Puzzle> own =
        player.store().progress().ownPuzzles().stream()
            .map(puzzle -> new Puzzle(puzzle.id(), puzzle.game(), puzzle.winIn()));
    return Stream.concat(Puzzles.shipped().stream(), own).toList();
  }

  /** The puzzle whose id was typed or, if none was, the one to offer next. */
  public Puzzle puzzle(String id) throws CommandException {
    if (id.isEmpty()) {
      return Puzzles.next(puzzles(), solved());
    }
    return puzzles().stream()
        .filter(puzzle -> String.valueOf(puzzle.id()).equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new CommandException(
                    "There is no puzzle %s. They run from 1 to %d, and your own from %d."
                        .formatted(Typed.quoted(id), Puzzles.shipped().size(), Puzzle.FIRST_OWN)));
  }

  public Set<Integer> solved() {
    return player.store().progress().solved();
  }

  /** Judges a move in a puzzle, and records the puzzle if that solves it. */
  public CompletableFuture<Attempt> judge(Attempt attempt, Point point) {
    CompletableFuture<Attempt> result = new CompletableFuture<>();
    submit(
        result,
        (engine, millis, stop) -> attempt.play(engine, point, stop),
        next -> {
          if (next.state() == Attempt.State.SOLVED) {
            player.store().update(progress -> progress.withSolved(next.puzzle().id()));
          }
          result.complete(next);
        });
    return result;
  }

  /** Finds a hint for the side to move. */
  public CompletableFuture<Hint> hint(Game game, Names names) {
    return player
        .engines()
        .submit(MILLIS, (engine, millis, stop) -> Hint.find(engine, game, names, stop));
  }

  /**
   * Reviews a game, one engine task to a move.
   *
   * @param mine the side whose missed wins become the player's own puzzles, if any
   * @param progress told, on an engine's thread, how many positions are done
   */
  public CompletableFuture<Review> review(
      Game game, Names names, @Nullable Stone mine, IntConsumer progress) {
    CompletableFuture<Review> result = new CompletableFuture<>();
    advance(new Reviewer(game, names), mine, progress, result);
    return result;
  }

  private void advance(
      Reviewer reviewer,
      @Nullable Stone mine,
      IntConsumer progress,
      CompletableFuture<Review> result) {
    if (reviewer.done() < reviewer.total()) {
      submit(
          result,
          (engine, millis, stop) -> reviewer.step(engine, stop),
          done -> {
            progress.accept(done);
            advance(reviewer, mine, progress, result);
          });
      return;
    }
    submit(
        result,
        (engine, millis, stop) -> reviewer.finish(engine, stop),
        review -> {
          for (Puzzle missed : mine == null ? List.<Puzzle>of() : review.missedWins(mine)) {
            player.store().update(old -> old.withOwnPuzzle(missed.game(), missed.winIn()));
          }
          result.complete(review);
        });
  }

  /** Runs one task of a larger piece of work: a failure ends the whole, and its end the task. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private <T> void submit(CompletableFuture<?> whole, Engines.Work<T> task, Consumer<T> next) {
    CompletableFuture<T> part = player.engines().submit(MILLIS, task);
    whole.whenComplete((value, failure) -> part.cancel(false));
    part.thenAccept(next)
        .exceptionally(
            failure -> {
              whole.completeExceptionally(failure);
              return null;
            });
  }
}
