package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.ArrayList;
import java.util.List;

/**
 * A proved win for the side to move.
 *
 * @param line both sides' moves, up to the five
 */
public record ForcedWin(Game from, List<Point> line) {
  /** A win of up to so many plies is shown to the five. */
  private static final int SHOWN_WHOLE = 7;

  /**
   * One of the winner's moves.
   *
   * @param blocks whether it stops a three or a four of the other side's
   * @param trap whether it makes a threat that the other side is forbidden to block
   */
  public record Attack(
      Point point, Shape made, List<BoardLine> lines, boolean blocks, boolean trap) {}

  public Stone side() {
    return from.toMove();
  }

  /** The winner's moves up to the one that cannot be answered: a fork, a trap or an open four. */
  public List<Attack> attacks() {
    List<Attack> attacks = new ArrayList<>();
    ShapeReader shapes = ShapeReader.of(from);
    int decisive = -1;
    for (int ply = 0; ply < line.size(); ply++) {
      Point point = line.get(ply);
      ShapeReader after = shapes.with(point, ply % 2 == 0 ? side() : side().opponent());
      if (ply % 2 == 0) {
        Shape made = shapes.made(point, side());
        boolean trap = made == Shape.FOUR && ply == line.size() - 3;
        boolean first = decisive < 0 && made.atLeast(Shape.OPEN_FOUR);
        decisive = trap || made.isFork() || first ? attacks.size() : decisive;
        attacks.add(
            new Attack(
                point,
                made,
                BoardLine.of(shapes, point, side()),
                shapes.made(point, side().opponent()).atLeast(Shape.OPEN_FOUR),
                trap && !after.allows(line.get(ply + 2), side().opponent())));
      }
      shapes = after;
    }
    return attacks.subList(0, decisive + 1);
  }

  public Attack decisive() {
    List<Attack> attacks = attacks();
    return attacks.get(attacks.size() - 1);
  }

  /** The play up to the decisive move, which is as much as a board can show clearly. */
  public List<Point> toDecisive() {
    return line.subList(0, 2 * attacks().size() - 1);
  }

  public List<Point> toShow() {
    return line.size() <= SHOWN_WHOLE ? line : toDecisive();
  }

  /** The stones of the lines on which the decisive move strikes. */
  public List<Point> stones() {
    return BoardLine.stones(decisive().lines());
  }

  /** What to practise, for one who missed this win. */
  PuzzleTheme attackTheme() {
    List<Attack> attacks = attacks();
    if (decisive().trap()) {
      return PuzzleTheme.FORBIDDEN_POINT;
    }
    if (!attacks.get(0).made().atLeast(Shape.OPEN_THREE)) {
      return attacks.get(0).blocks() ? PuzzleTheme.BLOCK_AND_ATTACK : PuzzleTheme.QUIET_MOVE;
    }
    if (attacks.size() > 1) {
      return attacks.stream().allMatch(attack -> attack.made().holdsFour())
          ? PuzzleTheme.CHAIN_OF_FOURS
          : PuzzleTheme.CHAIN_OF_THREES;
    }
    return switch (decisive().made()) {
      case FOUR_THREE -> PuzzleTheme.FOUR_THREE;
      case DOUBLE_THREE -> PuzzleTheme.DOUBLE_THREE;
      case DOUBLE_FOUR -> PuzzleTheme.DOUBLE_FOUR;
      default -> PuzzleTheme.OPEN_FOUR;
    };
  }

  /** What to practise, for one who allowed it. */
  PuzzleTheme defenceTheme() {
    if (attacks().size() > 1) {
      return PuzzleTheme.STOP_A_CHAIN;
    }
    return decisive().made().isFork() ? PuzzleTheme.STOP_A_FORK : PuzzleTheme.WHICH_END;
  }
}
