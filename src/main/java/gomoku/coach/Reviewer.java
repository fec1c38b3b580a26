package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/**
 * Makes a {@link Review} in short steps, so that a shared engine is never held for long. It goes
 * through the game backwards, where each proof helps the one before it, and then plays out the win
 * that followed the turning point. Steps may run on any thread, one at a time.
 */
public final class Reviewer {
  private static final Limits GLANCE = Limits.NONE.withNodes(30_000).withMillis(500);
  private static final Limits SECOND_LOOK = Limits.NONE.withNodes(150_000).withMillis(1500);

  /** Bounds the work on a game in which a win changes hands at every move. */
  private static final int SECOND_LOOKS = 6;

  /** A chance so low that a deeper search may well prove the loss. */
  private static final double DIRE = 0.15;

  private final Game game;
  private final Names names;
  private final List<Standing> standings = new ArrayList<>();
  private int secondLooks = SECOND_LOOKS;

  /** Starts on a game, finished or not. */
  public Reviewer(Game game, Names names) {
    this.game = game;
    this.names = names;
  }

  /** Returns how many positions have been searched. */
  public int done() {
    return standings.size();
  }

  /** Returns how many positions there are: one more than there are moves. */
  public int total() {
    return game.moveCount() + 1;
  }

  /** Searches the next position and returns {@link #done}; call it until that is {@link #total}. */
  public int step(Engine engine, BooleanSupplier stop) {
    if (standings.isEmpty()) {
      // A resignation or a fallen flag says nothing of the position, so it is left out.
      standings.add(Standing.of(engine, game.reopen(), GLANCE, stop));
      return done();
    }
    int moveCount = game.moveCount() - done();
    Standing standing = Standing.of(engine, game.rewind(moveCount), GLANCE, stop);
    Standing after = standings.get(0);
    if (standing.isWon() && after.winIn() == null && after.chance() < DIRE && secondLooks-- > 0) {
      // The move seems to have let a win go, but may only have made it longer.
      Game next = game.reopen().rewind(moveCount + 1);
      after = Standing.of(engine, next, SECOND_LOOK, stop);
      standings.set(0, after);
    }
    standings.add(0, reconcile(engine, moveCount, standing, after, stop));
    return done();
  }

  /** Takes the last step, once every position is searched. */
  public Review finish(Engine engine, BooleanSupplier stop) {
    Review review = new Review(game, names, standings, List.of());
    return review
        .turningPoint()
        .map(note -> playOut(engine, game.rewind(note.number()), stop))
        .map(win -> new Review(game, names, standings, win))
        .orElse(review);
  }

  /** Corrects the standing before a move with what is proved of the one after it. */
  private Standing reconcile(
      Engine engine, int moveCount, Standing standing, Standing after, BooleanSupplier stop) {
    Game position = game.rewind(moveCount);
    Point played = game.moves().get(moveCount).point();

    int plies = after.plies() + 1;
    if (after.isLost() && (!standing.isWon() || standing.plies() > plies)) {
      return new Standing(played, 1, plies);
    }
    if (!after.isWon() || standing.winIn() != null) {
      return standing;
    }
    // The move lost. Before it takes the blame, look harder for one that did not.
    Set<Point> others =
        position.board().emptyPoints().stream()
            .filter(point -> !point.equals(played) && position.play(point) instanceof Game)
            .collect(Collectors.toSet());
    Standing lost = new Standing(played, 0, -plies);
    if (others.isEmpty()) {
      return lost;
    }
    Limits limits = secondLooks-- > 0 ? SECOND_LOOK : GLANCE;
    Standing rest = Standing.of(engine, position, limits.withMoves(others), stop);
    return rest.isLost() && rest.plies() <= plies ? lost : rest;
  }

  /**
   * Plays a proved win out to the five, against the longest defence; empty if the proof is lost.
   */
  private static List<Point> playOut(Engine engine, Game won, BooleanSupplier stop) {
    List<Point> line = new ArrayList<>();
    Game game = won;
    while (!game.isOver()) {
      Standing standing = Standing.of(engine, game, GLANCE, stop);
      if (standing.winIn() == null) {
        standing = Standing.of(engine, game, SECOND_LOOK, stop);
      }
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
