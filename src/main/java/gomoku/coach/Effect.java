package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.Shapes;
import java.util.List;
import java.util.Optional;

/**
 * What one move does on the board.
 *
 * @param made the mover's shape
 * @param denied what the other side could have made on the same point
 * @param faced the other side's threats before the move, strongest first
 */
record Effect(Stone side, Point point, Shape made, Shape denied, List<Threat> faced) {
  static Effect of(Game before, Point point) {
    Shapes shapes = Shapes.of(before);
    Stone side = before.toMove();
    Stone other = side.opponent();
    return new Effect(
        side,
        point,
        shapes.made(point, side),
        shapes.allows(point, other) ? shapes.made(point, other) : Shape.NONE,
        Threat.all(shapes, other));
  }

  /** Returns the effect of a game's last move, unless there is none or it was a pass. */
  static Optional<Effect> ofLast(Game game) {
    return game.lastMove()
        .map(move -> move.point())
        .map(point -> of(game.rewind(game.moveCount() - 1), point));
  }

  /** Returns the strongest threat that the move stops. */
  Optional<Threat> blocked() {
    return faced.stream().filter(threat -> threat.blocks().contains(point)).findFirst();
  }

  /** Returns a threat that had to be answered, if the move neither meets nor outruns any. */
  Optional<Threat> ignored() {
    if (faced.isEmpty() || made == Shape.FIVE || denied == Shape.FIVE) {
      return Optional.empty();
    }
    Threat worst = faced.get(0);
    boolean answered = !worst.isFour() && (made.holdsFour() || blocked().isPresent());
    return answered ? Optional.empty() : Optional.of(worst);
  }

  /** Returns what the move does, to follow its point: "blocks Fox's four and makes a three". */
  String deed(Names names) {
    String theirs = names.whose(side.opponent()) + " ";
    String makes = "makes " + made.phrase();
    if (made.atLeast(Shape.DOUBLE_FOUR)) {
      return makes;
    }
    String also = made.atLeast(Shape.OPEN_THREE) ? " and " + makes : "";
    if (blocked().isPresent()) {
      return "blocks " + theirs + blocked().orElseThrow().noun() + also;
    }
    if (denied == Shape.FIVE) {
      return "blocks one end of " + theirs + "open four";
    }
    if (denied.isFork()) {
      return "prevents " + denied.phrase() + also;
    }
    if (made.atLeast(Shape.OPEN_THREE)) {
      return makes;
    }
    if (denied.atLeast(Shape.OPEN_THREE)) {
      return "cuts "
          + theirs
          + (denied == Shape.OPEN_THREE ? "open two" : "three")
          + (made.atLeast(Shape.OPEN_TWO) ? " and " + makes : "");
    }
    return made.atLeast(Shape.OPEN_TWO) ? makes : "takes space";
  }

  /** Returns "G11 blocks Fox's open three." */
  String sentence(Names names) {
    return Phrases.point(point) + " " + deed(names) + ".";
  }
}
