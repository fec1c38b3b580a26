package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The best move, and what it has to deal with.
 *
 * @param danger what the other side would do if it could move twice
 * @param faced the other side's strongest three or four
 * @param winIn plies to the five: positive for a proved win, negative for a proved loss, else 0
 * @param hopeless whether even this move leaves next to no chance
 */
public record Hint(
    Game game,
    Idea idea,
    @Nullable ForcedWin danger,
    @Nullable BoardThreat faced,
    int winIn,
    boolean hopeless) {
  private static final Limits DANGER = Limits.NONE.withNodes(40_000).withMillis(150);
  private static final Limits MOVE = Limits.NONE.withNodes(200_000).withMillis(450);
  private static final Limits FOLLOW_UP = Limits.NONE.withNodes(4_000).withMillis(30);

  /** Searches for well under a second, in a game that is not over and needs no pass. */
  public static Hint find(Engine engine, Game game, BooleanSupplier stop) {
    return find(engine, game, Set.of(), stop);
  }

  static Hint find(Engine engine, Game game, Set<Point> among, BooleanSupplier stop) {
    Analyst analyst = new Analyst(engine, stop);
    ForcedWin danger = analyst.threat(game, DANGER).orElse(null);
    Evaluation found = analyst.evaluate(game, MOVE.withMoves(among));
    Point best = found.line().get(0);
    ForcedWin prepares = analyst.threat(game.play(best).orElseThrow(), FOLLOW_UP).orElse(null);
    return new Hint(
        game,
        Idea.of(game, best, found.winIn() == null ? danger : null, prepares),
        danger,
        Effect.of(game, best).faced().stream().findFirst().orElse(null),
        Objects.requireNonNullElse(found.winIn(), 0),
        found.isHopeless());
  }

  /** The line that has to be met, or the hidden danger. */
  public Scene dangerScene() {
    Scene scene = Scene.of(game).lighting(faced == null ? List.of() : faced.stones());
    return hiddenDanger()
        .map(win -> Scene.of(win.from()).playing(win.toDecisive()).lighting(win.stones()))
        .orElse(scene);
  }

  public Scene answerScene() {
    return Scene.of(game).advising(List.of(idea.point())).lighting(idea.stones());
  }

  /** The danger, if it is what the move is about and no three or four on the board shows it. */
  public Optional<ForcedWin> hiddenDanger() {
    return Optional.ofNullable(winIn > 0 || faced != null ? null : danger);
  }
}
