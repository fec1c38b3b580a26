package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Searches every position of a game, last first, so that each proof helps the one before it. */
final class Survey {
  private static final Limits GLANCE = Limits.NONE.withNodes(40_000).withMillis(400);
  private static final Limits SECOND_LOOK = Limits.NONE.withNodes(250_000).withMillis(1500);

  /** Bounds the work on a game in which a win changes hands at every move. */
  private static final int SECOND_LOOKS = 6;

  private final Engine engine;
  private final BooleanSupplier stop;
  private int secondLooks = SECOND_LOOKS;

  Survey(Engine engine, BooleanSupplier stop) {
    this.engine = engine;
    this.stop = stop;
  }

  /** Returns the standing before each move, and after the last. */
  List<Standing> standings(Game game, IntConsumer progress) {
    engine.clear();
    List<Move> moves = game.moves();
    List<Standing> standings = new ArrayList<>();
    Standing after = Standing.of(engine, onTheBoard(game), GLANCE, stop);
    standings.add(after);
    for (int count = moves.size() - 1; count >= 0; count--) {
      progress.accept(standings.size());
      after = before(game.rewind(count), moves.get(count), after);
      standings.add(after);
    }
    progress.accept(standings.size());
    Collections.reverse(standings);
    return standings;
  }

  /** A resignation or a fallen flag says nothing of the position, so it is left out. */
  private static Game onTheBoard(Game game) {
    if (game.moveCount() == 0) {
      return Game.setUp(game.board(), game.rule(), game.toMove());
    }
    Game before = game.rewind(game.moveCount() - 1);
    Point last = game.lastMove().orElseThrow().point();
    return (last == null ? before.pass() : before.playOrForfeit(last)).orElseThrow();
  }

  private Standing before(Game game, Move move, Standing after) {
    Standing standing = Standing.of(engine, game, GLANCE, stop);
    Point played = move.point();
    if (after.isLost() && (!standing.isWon() || standing.plies() > after.plies() + 1)) {
      return new Standing(played, 1, after.plies() + 1);
    }
    if (!after.isWon() || standing.winIn() != null) {
      return standing;
    }
    // The move lost. Before it takes the blame, look harder for one that did not.
    Limits limits = secondLooks-- > 0 ? SECOND_LOOK : GLANCE;
    Set<Point> others =
        Set.copyOf(
            game.board().emptyPoints().stream()
                .filter(point -> !point.equals(played) && game.play(point) instanceof Game)
                .toList());
    if (others.isEmpty()) {
      return new Standing(played, 0, -after.plies() - 1);
    }
    Standing rest = Standing.of(engine, game, limits.withMoves(others), stop);
    return rest.isLost() && rest.plies() <= after.plies() + 1
        ? new Standing(played, 0, -after.plies() - 1)
        : rest;
  }

  /**
   * Plays a proved win out to the five, against the longest defence; empty if the proof is lost.
   */
  List<Point> playOut(Game won) {
    List<Point> line = new ArrayList<>();
    Game game = won;
    while (!game.isOver()) {
      Standing standing = Standing.of(engine, game, SECOND_LOOK, stop);
      Point best = standing.best();
      if (best == null || (game.toMove() == won.toMove() && !standing.isWon())) {
        return List.of();
      }
      line.add(best);
      game = game.play(best).orElseThrow();
    }
    return line;
  }
}
