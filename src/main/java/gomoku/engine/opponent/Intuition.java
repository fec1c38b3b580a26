package gomoku.engine.opponent;

import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Figure;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One look at a board, with no reading ahead: a point appeals by the shapes that it makes and
 * spoils, of those that were noticed. It uses none of the engine's weights.
 */
public final class Intuition {
  /** A point is a rival of the best one if it has this share of its appeal. */
  private static final double RIVAL = 0.7;

  /** With so many rivals a move is as hard as any. */
  private static final int MOST_RIVALS = 5;

  /** Of two like threats, the side to move gets its own in first. */
  private static final double TEMPO = 0.3;

  private final Temperament temperament;
  private final RandomGenerator random;
  private final ShapeReader shapes;
  private final Stone side;
  private final @Nullable Point lastMove;

  /** A line is seen or missed as a whole, so both its ends share one throw of the dice. */
  private final Map<List<Point>, Boolean> noticed = new HashMap<>();

  private final boolean seesForks;

  private record Appeal(Point point, double worth) {}

  /** Looks at a game that is not over, and in which the side to move need not pass. */
  public Intuition(Temperament temperament, Game game, RandomGenerator random) {
    this.temperament = temperament;
    this.random = random;
    shapes = ShapeReader.of(game);
    side = game.toMove();
    lastMove = game.lastMove().map(Move::point).orElse(null);
    seesForks = random.nextDouble() >= temperament.blind().fork();
  }

  /** Returns the legal points worth a thought, best first; only one if a five is at stake. */
  public List<Point> choices() {
    List<Appeal> appeals = appeals();
    long count = isForced(appeals) ? 1 : (long) (temperament.choices() + random.nextDouble());
    return appeals.stream().limit(count).map(Appeal::point).toList();
  }

  /** How hard the move looks, from 0, when a five is at stake, to 1, when many points compete. */
  public double doubt() {
    List<Appeal> appeals = appeals();
    if (isForced(appeals)) {
      return 0;
    }
    double best = appeals.get(0).worth();
    if (best >= worth(Shape.DOUBLE_THREE) * TEMPO) {
      return 0.2;
    }
    long rivals = appeals.stream().skip(1).filter(other -> other.worth() >= RIVAL * best).count();
    return Temperament.blend(0.4, 1, Math.min(1, rivals / (double) MOST_RIVALS));
  }

  private static boolean isForced(List<Appeal> appeals) {
    return appeals.get(0).worth() >= worth(Shape.FIVE) * TEMPO;
  }

  private List<Appeal> appeals() {
    List<Appeal> near = appeals(shapes.nearStones());
    return near.isEmpty() ? appeals(shapes.board().emptyPoints()) : near;
  }

  private List<Appeal> appeals(List<Point> points) {
    return points.stream()
        .filter(point -> shapes.allows(point, side))
        .map(point -> new Appeal(point, appeal(point)))
        .sorted(Comparator.comparingDouble(Appeal::worth).reversed())
        .toList();
  }

  private double appeal(Point point) {
    Gain ours = gain(point, side);
    Gain theirs = shapes.allows(point, side.opponent()) ? gain(point, side.opponent()) : Gain.NONE;
    double central = 2.0 / (1 + point.distance(shapes.board().centre()));
    double taste = central + ours.building() + temperament.caution() * theirs.building();
    if (lastMove != null) {
      taste *= temperament.style().ofDistance(point.distance(lastMove));
    }
    return ours.urgent()
        + TEMPO * theirs.urgent()
        + taste * Math.exp(temperament.whim() * random.nextGaussian());
  }

  /** What a point gives one side: a winning shape, which no whim outweighs, and lesser lines. */
  private record Gain(double urgent, double building) {
    static final Gain NONE = new Gain(0, 0);
  }

  private Gain gain(Point point, Stone owner) {
    boolean joinsLines = owner == side || seesForks;
    Shape whole = Shape.NONE;
    double building = 0;
    for (Direction direction : Direction.values()) {
      Figure figure = shapes.figure(point, direction, owner);
      Shape shape = figure.shape();
      if (shape != Shape.NONE && notices(figure, owner)) {
        whole = joinsLines ? whole.and(shape) : whole.atLeast(shape) ? whole : shape;
        // An eye that misses forks must not find them by adding two threes together.
        double worth = worth(shape.atLeast(Shape.FOUR) ? Shape.FOUR : shape);
        if (owner == side) {
          worth *= temperament.style().ofMaking(shape, figure.isDiagonal());
        }
        building = joinsLines ? building + worth : Math.max(building, worth);
      }
    }
    return new Gain(whole.atLeast(Shape.DOUBLE_THREE) ? worth(whole) : 0, building);
  }

  private boolean notices(Figure figure, Stone owner) {
    if (figure.shape() == Shape.FIVE || !figure.shape().atLeast(Shape.THREE)) {
      return true;
    }
    double miss = temperament.blind().chanceToMiss(figure, lastMove);
    double share = owner == side ? temperament.blind().own() : 1;
    return noticed.computeIfAbsent(figure.partners(), line -> random.nextDouble() >= share * miss);
  }

  private static double worth(Shape shape) {
    return switch (shape) {
      case NONE -> 0;
      case TWO -> 2;
      case OPEN_TWO -> 8;
      case THREE -> 9;
      // A lone four is answered at once and gains nothing, so it is worth less than a three.
      case FOUR -> 16;
      case OPEN_THREE -> 24;
      case DOUBLE_THREE -> 1e4;
      case FOUR_THREE -> 1e6;
      case DOUBLE_FOUR, OPEN_FOUR -> 2e6;
      case FIVE -> 1e9;
    };
  }
}
