package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move and what it is for.
 *
 * @param purposes the most important first; empty if it only takes space
 */
public record Idea(Stone side, Point point, List<Purpose> purposes) {
  /** What can be read off the board, with no search. */
  public static Idea of(Game game, Point point) {
    return of(game, point, null, null);
  }

  /** With the forced wins that a search found the move to stop, and to prepare. */
  static Idea of(Game game, Point point, @Nullable ForcedWin stops, @Nullable ForcedWin prepares) {
    Effect effect = Effect.of(game, point);
    ShapeReader shapes = ShapeReader.of(game);
    Stone side = game.toMove();
    Purpose makes = new Purpose.Makes(effect.made(), BoardLine.of(shapes, point, side));
    if (effect.made().atLeast(Shape.DOUBLE_FOUR)) {
      return new Idea(side, point, List.of(makes));
    }
    List<Purpose> purposes = new ArrayList<>();
    effect.faced().stream()
        .filter(threat -> (threat.isFour() ? threat.gains() : threat.blocks()).contains(point))
        .findFirst()
        .ifPresent(threat -> purposes.add(new Purpose.Blocks(threat)));
    if (stops != null && (purposes.isEmpty() || stops.line().size() > 3)) {
      purposes.add(Purpose.Stops.of(game, point, stops));
    }
    boolean defends = !purposes.isEmpty();
    boolean forcing = effect.made().atLeast(Shape.OPEN_THREE);
    if (forcing) {
      purposes.add(makes);
    } else if (prepares != null && prepares.line().size() > 3) {
      purposes.add(new Purpose.Prepares(prepares));
    }
    Purpose denies =
        new Purpose.Denies(effect.denied(), BoardLine.of(shapes, point, side.opponent()));
    if (!defends && effect.denied().atLeast(Shape.OPEN_THREE)) {
      purposes.add(denies);
    }
    if (!defends && !forcing && effect.made().atLeast(Shape.OPEN_TWO)) {
      purposes.add(makes);
    }
    if (purposes.isEmpty() && effect.denied().atLeast(Shape.OPEN_TWO)) {
      purposes.add(denies);
    }
    return new Idea(side, point, List.copyOf(purposes));
  }

  /** Only what this move does and another does not. */
  Idea apartFrom(Idea other) {
    return new Idea(
        side, point, purposes.stream().filter(each -> !other.purposes.contains(each)).toList());
  }

  /** The same move with its chief purpose alone. */
  public Idea chief() {
    return new Idea(side, point, purposes.stream().limit(1).toList());
  }

  /** The stones of the lines that it makes, cuts or blocks. */
  public List<Point> stones() {
    return purposes.stream().flatMap(purpose -> stones(purpose).stream()).toList();
  }

  private static List<Point> stones(Purpose purpose) {
    if (purpose instanceof Purpose.Makes makes) {
      return BoardLine.stones(makes.lines());
    }
    if (purpose instanceof Purpose.Denies denies) {
      return BoardLine.stones(denies.lines());
    }
    if (purpose instanceof Purpose.Blocks blocks) {
      return blocks.threat().stones();
    }
    return (purpose instanceof Purpose.Stops stops
            ? stops.win()
            : ((Purpose.Prepares) purpose).win())
        .stones();
  }

  /** Whether it makes a three or a four, which has to be answered. */
  public boolean isForcing() {
    return find(Purpose.Makes.class).filter(it -> it.shape().atLeast(Shape.OPEN_THREE)).isPresent();
  }

  public boolean makesFour() {
    return find(Purpose.Makes.class).filter(it -> it.shape().holdsFour()).isPresent();
  }

  public boolean blocks() {
    return find(Purpose.Blocks.class).isPresent();
  }

  /** Its first purpose of a kind. */
  public <T extends Purpose> Optional<T> find(Class<T> kind) {
    return purposes.stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }
}
