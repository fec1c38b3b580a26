package gomoku.book;

import gomoku.engine.Analysis;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.StoneSymmetries;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The fifth stones that x may offer together, under Renju's opening rules. */
public final class Fifths {

  private Fifths() {}

  /** Whether the next stone is the fifth. */
  public static boolean areDue(Game game) {
    return game.toMove() == Stone.X
        && game.board().stones(Stone.X).size() == 2
        && game.board().stones(Stone.O).size() == 2;
  }

  /**
   * Narrows a search to the best so many that differ. Of two that do not, the more central stays.
   */
  public static Limits limits(Game four, int count, Limits limits) {
    Point centre = four.board().centre();
    List<Point> points =
        four.board().emptyPoints().stream()
            .sorted(Comparator.comparingInt(centre::distance))
            .toList();
    return limits
        .withLines(count)
        .withMoves(Set.copyOf(new StoneSymmetries(four.board()).distinct(points)));
  }

  /** The offer that o would keep, which is the worst for x. */
  public static Line kept(Analysis offers) {
    return offers.lines().get(offers.lines().size() - 1);
  }

  /** The side to take, for a player who may swap before these are offered. */
  public static Stone betterSide(Analysis offers) {
    return kept(offers).score() >= 0 ? Stone.X : Stone.O;
  }
}
