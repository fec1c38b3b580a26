package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import java.util.function.BooleanSupplier;

/**
 * A puzzle being solved. Any move that is proved to keep the win is accepted.
 *
 * @param game the board to show; after a wrong move it holds that move and its refutation
 * @param winning the latest position in which the solver was to move and still winning
 * @param message what just happened
 */
public record Attempt(Puzzle puzzle, Game game, Game winning, State state, String message) {
  /** A proof ends the search, so only a wrong move costs this much. */
  private static final Limits LIMITS = Limits.NONE.withNodes(1_000_000).withMillis(3000);

  /** How the attempt stands. */
  public enum State {
    /** The solver is to move, and still wins. */
    OPEN,
    /** The last move let the win go. */
    REFUTED,
    /** The solver has made five. */
    SOLVED
  }

  /** Starts a puzzle. */
  public static Attempt of(Puzzle puzzle) {
    return new Attempt(puzzle, puzzle.game(), puzzle.game(), State.OPEN, puzzle.task());
  }

  /** Returns what the two sides are called. */
  public Names names() {
    Stone solver = puzzle.game().toMove();
    return Names.against(solver, solver.opponent().toString());
  }

  /** Takes back a wrong move and its refutation. */
  public Attempt takeBack() {
    return new Attempt(puzzle, winning, winning, State.OPEN, "Try another move.");
  }

  /** Judges a move and answers it, which may take seconds. It replaces a refuted move. */
  public Attempt play(Engine engine, Point point, BooleanSupplier stop) {
    if (state == State.SOLVED) {
      return this;
    }
    if (winning.play(point) instanceof Refusal refusal) {
      return new Attempt(puzzle, winning, winning, State.OPEN, Phrases.refusal(refusal));
    }
    Game after = winning.play(point).orElseThrow();
    Standing defence = Standing.of(engine, after, LIMITS, stop);
    Point reply = defence.best();
    if (reply == null) {
      return unanswered(after);
    }
    Game next = after.play(reply).orElseThrow();
    if (defence.isLost()) {
      String message =
          "Good: %s %s replies %s. Win in %s."
              .formatted(
                  Effect.of(winning, point).sentence(names()),
                  after.toMove(),
                  Phrases.point(reply),
                  Phrases.moves(defence.plies() - 1));
      return new Attempt(puzzle, next, next, State.OPEN, message);
    }
    String answer = Phrases.point(reply) + " " + Effect.of(after, reply).deed(names());
    String result =
        defence.isWon() ? after.toMove() + " wins" : "no forced win can be found for you";
    String message = "Not %s: %s, and %s.".formatted(Phrases.point(point), answer, result);
    return new Attempt(puzzle, next, winning, State.REFUTED, message);
  }

  /** The move ended the game, or left x with only forbidden points. */
  private Attempt unanswered(Game after) {
    if (!after.isOver()) {
      Game next = after.pass().orElseThrow();
      return new Attempt(puzzle, next, next, State.OPEN, "x has to pass.");
    }
    return after.outcome().orElseThrow().winner() == null
        ? new Attempt(puzzle, after, winning, State.REFUTED, "That fills the board: a draw.")
        : new Attempt(puzzle, after, winning, State.SOLVED, "Five in a row. Solved!");
  }
}
