package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.shape.Shape;
import java.util.function.BooleanSupplier;

/**
 * Advice in two steps.
 *
 * @param idea what to look for; it does not name the point
 * @param answer the point, and what a stone there does
 */
public record Hint(String idea, String answer, Point point) {
  private static final Limits LIMITS = Limits.NONE.withNodes(250_000).withMillis(500);

  /** Searches for up to half a second, in a game that is not over and needs no pass. */
  public static Hint find(Engine engine, Game game, Names names, BooleanSupplier stop) {
    Line best = engine.analyze(game, LIMITS, stop, found -> {}).best();
    Effect effect = Effect.of(game, best.move());
    int winIn = best.winIn() == null ? 0 : best.winIn();
    return new Hint(idea(effect, winIn, names), effect.sentence(names), best.move());
  }

  private static String idea(Effect effect, int winIn, Names names) {
    String other = names.of(effect.side().opponent());
    Shape made = effect.made();
    if (made == Shape.FIVE) {
      return "You can make five right now.";
    }
    if (effect.denied() == Shape.FIVE) {
      boolean stoppable =
          effect.faced().stream()
              .filter(Threat::isFour)
              .allMatch(four -> four.blocks().contains(effect.point()));
      return other
          + (stoppable
              ? " is one stone from five: block it."
              : " has two ways to five, and you can block only one.");
    }
    if (winIn > 0) {
      String start = made.atLeast(Shape.OPEN_THREE) ? made.phrase() : "a quiet move";
      return "You have a forced win in " + Phrases.moves(winIn) + ". Start with " + start + ".";
    }
    if (effect.blocked().isPresent()) {
      return other + " has " + effect.blocked().orElseThrow().phrase() + ": block it.";
    }
    if (made.isFork()) {
      return "Look for a fork: one stone that makes two threats.";
    }
    if (effect.denied().isFork()) {
      return other + " is ready to make " + effect.denied().phrase() + ": get there first.";
    }
    if (made.atLeast(Shape.OPEN_THREE)) {
      return "Take the lead with " + made.phrase() + ", which needs an answer.";
    }
    if (effect.denied().atLeast(Shape.OPEN_THREE)) {
      return "Cut one of " + names.whose(effect.side().opponent()) + " lines before it grows.";
    }
    return made.atLeast(Shape.OPEN_TWO)
        ? "Line up with your own stones, with room at both ends."
        : "Play where lines have room to grow.";
  }
}
