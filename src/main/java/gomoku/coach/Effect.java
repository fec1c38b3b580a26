package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.List;
import java.util.Optional;

/**
 * What one move does on the board.
 *
 * @param made the mover's shape
 * @param denied what the other side could have made on the same point
 * @param faced the other side's threats before the move, strongest first
 */
record Effect(Stone side, Point point, Shape made, Shape denied, List<BoardThreat> faced) {
  static Effect of(Game before, Point point) {
    ShapeReader shapes = ShapeReader.of(before);
    Stone side = before.toMove();
    Stone other = side.opponent();
    return new Effect(
        side,
        point,
        shapes.made(point, side),
        shapes.allows(point, other) ? shapes.made(point, other) : Shape.NONE,
        BoardThreat.all(shapes, other));
  }

  /** The effect of a game's last move, unless there is none or it was a pass. */
  static Optional<Effect> ofLast(Game game) {
    return game.lastMove()
        .map(move -> move.point())
        .map(point -> of(game.rewind(game.moveCount() - 1), point));
  }

  /** The strongest threat that the move stops. */
  Optional<BoardThreat> blocked() {
    return faced.stream().filter(threat -> threat.blocks().contains(point)).findFirst();
  }

  /** A threat that had to be answered, if the move neither meets nor outruns any. */
  Optional<BoardThreat> ignored() {
    if (faced.isEmpty() || made == Shape.FIVE || denied == Shape.FIVE) {
      return Optional.empty();
    }
    BoardThreat worst = faced.get(0);
    boolean answered = !worst.isFour() && (made.holdsFour() || blocked().isPresent());
    return answered ? Optional.empty() : Optional.of(worst);
  }
}
