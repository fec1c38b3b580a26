package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What is most urgent for the side to move, read off the board with no search. */
public sealed interface Alert {
  /** Whose threat or fork it is. */
  Stone owner();

  /** The empty points to play on. */
  List<Point> points();

  /** The side to move makes five, or an open four, from a threat of its own. */
  record Finish(Stone owner, BoardThreat threat, List<Point> points) implements Alert {}

  /** One stone stops the other side's threat. */
  record Block(Stone owner, BoardThreat threat, List<Point> points) implements Alert {}

  /** Every block is forbidden to x. */
  record ForbiddenBlock(Stone owner, BoardThreat threat, List<Point> blocks) implements Alert {
    @Override
    public List<Point> points() {
      return List.of();
    }
  }

  /** An open four, or several threats that no one stone stops. */
  record Unstoppable(Stone owner, List<BoardThreat> threats, List<Point> points) implements Alert {}

  /** One stone would make a fork. */
  record Fork(Stone owner, Shape shape, List<Point> points) implements Alert {}

  static Optional<Alert> of(Game game) {
    if (game.isOver()) {
      return Optional.empty();
    }
    ShapeReader shapes = ShapeReader.of(game);
    Stone side = game.toMove();
    List<BoardThreat> ours = BoardThreat.all(shapes, side);
    List<BoardThreat> theirs = BoardThreat.all(shapes, side.opponent());
    boolean facingFour = !theirs.isEmpty() && theirs.get(0).isFour();
    if (!ours.isEmpty() && (ours.get(0).isFour() || !facingFour)) {
      return Optional.of(new Finish(side, ours.get(0), ours.get(0).gains()));
    }
    if (!theirs.isEmpty()) {
      return Optional.of(
          defence(shapes, side, theirs.stream().filter(it -> it.isFour() == facingFour).toList()));
    }
    Shape ourFork = bestFork(shapes, side);
    Shape theirFork = bestFork(shapes, side.opponent());
    boolean attack = ourFork.holdsFour() || ourFork.atLeast(theirFork);
    Stone owner = attack ? side : side.opponent();
    Shape fork = attack ? ourFork : theirFork;
    return fork.isFork()
        ? Optional.of(new Fork(owner, fork, shapes.making(fork, owner).stream().limit(3).toList()))
        : Optional.empty();
  }

  private static Shape bestFork(ShapeReader shapes, Stone side) {
    return shapes.making(Shape.DOUBLE_THREE, side).stream()
        .map(point -> shapes.made(point, side))
        .filter(Shape::isFork)
        .max(Comparator.naturalOrder())
        .orElse(Shape.NONE);
  }

  private static Alert defence(ShapeReader shapes, Stone side, List<BoardThreat> threats) {
    BoardThreat first = threats.get(0);
    List<Point> blocks =
        first.blocks().stream()
            .filter(point -> threats.stream().allMatch(each -> each.blocks().contains(point)))
            .toList();
    List<Point> legal = blocks.stream().filter(point -> shapes.allows(point, side)).toList();
    if (!legal.isEmpty()) {
      return new Block(side.opponent(), first, legal);
    }
    if (!blocks.isEmpty()) {
      return new ForbiddenBlock(side.opponent(), first, blocks);
    }
    return first.blocks().isEmpty()
        ? new Unstoppable(side.opponent(), List.of(first), first.gains())
        : new Unstoppable(
            side.opponent(),
            threats,
            threats.stream().flatMap(each -> each.blocks().stream()).distinct().toList());
  }
}
