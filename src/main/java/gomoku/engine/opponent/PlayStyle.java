package gomoku.engine.opponent;

import gomoku.shape.Shape;

/** What an opponent likes, where no threat decides the move, and how long it takes about it. */
public enum PlayStyle {
  /** No preference. */
  EVEN(0.8),
  /** Plays away from the last move. */
  WANDERING(0.7),
  /** Plays beside the last move. */
  CHASING(0.4),
  /** Makes open threes. */
  ATTACKING(0.55),
  /** Spoils the other side's lines. */
  BLOCKING(0.9),
  /** Builds along diagonals. */
  SLANTING(1),
  /** Makes fours. */
  FORCING(0.65),
  /** Holds its threats back, and builds quietly. */
  STALKING(0.9);

  private final double patience;

  PlayStyle(double patience) {
    this.patience = patience;
  }

  /** Its longest pause, where the slowest style's is 1. */
  public double patience() {
    return patience;
  }

  /** The factor on the worth of making a shape along one line. */
  double ofMaking(Shape shape, boolean diagonal) {
    return switch (this) {
      case ATTACKING -> shape == Shape.OPEN_THREE ? 1.5 : 1;
      case BLOCKING -> 0.8;
      case SLANTING -> diagonal ? 1.6 : 0.7;
      case FORCING -> shape == Shape.FOUR ? 3 : shape == Shape.THREE ? 1.5 : 1;
      case STALKING -> shape.atLeast(Shape.OPEN_THREE) ? 0.4 : 1.3;
      default -> 1;
    };
  }

  /** The factor on a point so many steps from the last move. */
  double ofDistance(int steps) {
    return switch (this) {
      case WANDERING -> steps > 2 ? 2 : 1;
      case CHASING -> steps == 1 ? 2 : 1;
      default -> 1;
    };
  }
}
