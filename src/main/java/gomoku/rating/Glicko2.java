package gomoku.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The update in Mark Glickman's "Example of the Glicko-2 system", with the paper's symbols. */
final class Glicko2 {
  /** Rating points to one unit of the logistic curve. */
  private static final double SCALE = 400 / Math.log(10);

  /** How much the volatility may change in one period. */
  private static final double TAU = 0.5;

  private static final double TOLERANCE = 1e-6;

  /** Keeps the variance finite when a result was thought certain. */
  private static final double LEAST_CHANCE = 1e-9;

  private Glicko2() {}

  static Rating update(Rating before, List<Rating.Encounter> games) {
    double phi = before.deviation() / SCALE;
    double information = 0;
    double surprise = 0;
    for (Rating.Encounter game : games) {
      double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().deviation() / SCALE / Math.PI));
      double expected = 1 / (1 + Math.exp(-g * (before.value() - game.opponent().value()) / SCALE));
      information += square(g) * Math.max(LEAST_CHANCE, expected * (1 - expected));
      surprise += g * (game.score() - expected);
    }
    double sigma =
        games.isEmpty()
            ? before.volatility()
            : volatility(before.volatility(), phi, 1 / information, surprise / information);
    double variance = 1 / (1 / (square(phi) + square(sigma)) + information);
    return new Rating(
        before.value() + SCALE * variance * surprise,
        Math.min(Rating.UNKNOWN, SCALE * Math.sqrt(variance)),
        sigma);
  }

  /** The paper's step for a player who does not compete, repeated. */
  static Rating idle(Rating before, long periods) {
    double variance = square(before.deviation()) + periods * square(SCALE * before.volatility());
    return new Rating(
        before.value(), Math.min(Rating.UNKNOWN, Math.sqrt(variance)), before.volatility());
  }

  private static double volatility(double sigma, double phi, double v, double delta) {
    double a = Math.log(square(sigma));
    double excess = square(delta) - square(phi) - v;
    DoubleUnaryOperator f =
        x ->
            Math.exp(x) * (excess - Math.exp(x)) / (2 * square(square(phi) + v + Math.exp(x)))
                - (x - a) / square(TAU);
    double b = excess > 0 ? Math.log(excess) : a - TAU;
    while (excess <= 0 && f.applyAsDouble(b) < 0) {
      b -= TAU;
    }
    return Math.exp(root(f, a, b) / 2);
  }

  /** The Illinois method, between two points on opposite sides of the root. */
  private static double root(DoubleUnaryOperator f, double from, double to) {
    double a = from;
    double b = to;
    double atA = f.applyAsDouble(a);
    double atB = f.applyAsDouble(b);
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * atA / (atB - atA);
      double atC = f.applyAsDouble(c);
      if (atC * atB <= 0) {
        a = b;
        atA = atB;
      } else {
        atA /= 2;
      }
      b = c;
      atB = atC;
    }
    return a;
  }

  private static double square(double x) {
    return x * x;
  }
}
