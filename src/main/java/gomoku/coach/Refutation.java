package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What follows a wrong move in a puzzle or a lesson.
 *
 * @param after the position with that move on it
 * @param win the other side's, if one is proved
 * @param reply its best move; null if it has none
 */
public record Refutation(Game after, Point point, @Nullable ForcedWin win, @Nullable Idea reply) {
  private static final Limits LIMITS = Limits.NONE.withNodes(50_000);

  /** Searches briefly, after a legal move. */
  public static Refutation find(Engine engine, Game game, Point point, BooleanSupplier stop) {
    Analyst analyst = new Analyst(engine, stop);
    Game after = game.play(point).orElseThrow();
    return of(analyst, after, point, analyst.evaluate(after, LIMITS));
  }

  static Refutation of(Analyst analyst, Game after, Point point, Evaluation answer) {
    Point reply = answer.best();
    return new Refutation(
        after,
        point,
        analyst.playOut(after, answer).orElse(null),
        reply == null ? null : Idea.of(after, reply).chief());
  }

  public Scene scene() {
    Scene scene = Scene.of(after).about(point);
    if (win != null) {
      return scene.playing(win);
    }
    return reply == null ? scene : scene.playing(List.of(reply.point())).lighting(reply.stones());
  }
}
