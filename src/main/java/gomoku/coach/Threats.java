package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.Shapes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What is most urgent for the side to move, read off the board with no search.
 *
 * @param sentence empty when nothing is urgent
 * @param marks the empty points that the sentence names
 */
public record Threats(String sentence, Map<Point, Mark> marks) {
  /** Nothing is urgent. */
  public static final Threats NONE = new Threats("", Map.of());

  /** Why a point is marked. */
  public enum Mark {
    /** The other side's threat is stopped here. */
    BLOCK('!'),
    /** The side to move makes five, an open four or a fork here. */
    ATTACK('*');

    private final char symbol;

    Mark(char symbol) {
      this.symbol = symbol;
    }

    /** Returns what is drawn on the point. */
    public char symbol() {
      return symbol;
    }
  }

  /** Reads a game. */
  public static Threats of(Game game, Names names) {
    if (game.isOver()) {
      return NONE;
    }
    Shapes shapes = Shapes.of(game);
    Stone side = game.toMove();
    List<Threat> ours = Threat.all(shapes, side);
    List<Threat> theirs = Threat.all(shapes, side.opponent());
    boolean facingFour = !theirs.isEmpty() && theirs.get(0).isFour();
    if (!ours.isEmpty() && (ours.get(0).isFour() || !facingFour)) {
      Threat threat = ours.get(0);
      String aim = threat.isFour() ? ": make five at " : ": make an open four at ";
      return at(names.has(side) + " " + threat.phrase() + aim, threat.gains(), Mark.ATTACK);
    }
    if (!theirs.isEmpty()) {
      List<Threat> urgent = theirs.stream().filter(each -> each.isFour() == facingFour).toList();
      return defence(shapes, side, urgent, names);
    }
    Shape ourFork = bestFork(shapes, side).orElse(Shape.NONE);
    Shape theirFork = bestFork(shapes, side.opponent()).orElse(Shape.NONE);
    if (!ourFork.isFork() && !theirFork.isFork()) {
      return NONE;
    }
    boolean attack = ourFork.holdsFour() || ourFork.atLeast(theirFork);
    Stone forker = attack ? side : side.opponent();
    Shape fork = attack ? ourFork : theirFork;
    return at(
        names.of(forker) + " can make " + fork.phrase() + " at ",
        shapes.making(fork, forker).stream().limit(3).toList(),
        attack ? Mark.ATTACK : Mark.BLOCK);
  }

  /** Returns the strongest fork that a side could make with one stone. */
  private static Optional<Shape> bestFork(Shapes shapes, Stone side) {
    return shapes.making(Shape.DOUBLE_THREE, side).stream()
        .map(point -> shapes.made(point, side))
        .filter(Shape::isFork)
        .max(Comparator.naturalOrder());
  }

  private static Threats defence(Shapes shapes, Stone side, List<Threat> threats, Names names) {
    Threat first = threats.get(0);
    String has = names.has(side.opponent()) + " ";
    List<Point> blocks =
        first.blocks().stream()
            .filter(point -> threats.stream().allMatch(each -> each.blocks().contains(point)))
            .toList();
    List<Point> legal = blocks.stream().filter(point -> shapes.allows(point, side)).toList();
    if (!legal.isEmpty()) {
      return at(has + first.phrase() + ": block it at ", legal, Mark.BLOCK);
    }
    if (!blocks.isEmpty()) {
      return new Threats(
          has + first.phrase() + ", and x may not block at " + Phrases.anyOf(blocks) + ".",
          Map.of());
    }
    if (first.blocks().isEmpty()) {
      return new Threats(
          has + first.phrase() + ": one stone cannot stop it.", marks(first.gains(), Mark.BLOCK));
    }
    String count = threats.size() == 2 ? "two" : "several";
    return new Threats(
        has + count + (first.isFour() ? " fours" : " open threes") + ", too many for one block.",
        marks(threats.stream().flatMap(each -> each.blocks().stream()).toList(), Mark.BLOCK));
  }

  private static Threats at(String lead, List<Point> points, Mark mark) {
    return new Threats(lead + Phrases.anyOf(points) + ".", marks(points, mark));
  }

  private static Map<Point, Mark> marks(List<Point> points, Mark mark) {
    return points.stream()
        .distinct()
        .collect(Collectors.toUnmodifiableMap(point -> point, point -> mark));
  }
}
