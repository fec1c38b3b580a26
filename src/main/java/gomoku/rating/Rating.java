package gomoku.rating;

import java.util.List;

/**
 * A Glicko-2 rating, on the scale that people read: 200 points more is about a 76% score.
 *
 * @param deviation the standard error of the value
 * @param volatility how fast the true strength is thought to drift
 */
public record Rating(double value, double deviation, double volatility) {
  /** The deviation of somebody of whom nothing is known; no rating is less sure than this. */
  public static final double UNKNOWN = 350;

  private static final double USUAL_VOLATILITY = 0.06;
  private static final double SETTLED = 110;

  /** One game: a score of 1 is a win, 0.5 a draw and 0 a loss. */
  public record Encounter(Rating opponent, double score) {}

  /** Refuses what no calculation gives, such as the numbers in a damaged file. */
  public Rating {
    if (!(Math.abs(value) < 1e5 && deviation > 0 && deviation <= UNKNOWN)
        || !(volatility > 0 && volatility < 10)) {
      throw new IllegalArgumentException(
          "Not a rating: " + value + " " + deviation + " " + volatility);
    }
  }

  /** A newcomer, guessed to be of this strength. */
  public static Rating initial(double value) {
    return of(value, UNKNOWN);
  }

  /** A strength that was measured some other way, such as a computer's or a puzzle's. */
  public static Rating of(double value, double deviation) {
    return new Rating(value, deviation, USUAL_VOLATILITY);
  }

  /** Rates one game as a period of its own, so that the change can be shown at once. */
  public Rating after(Rating opponent, double score) {
    return after(List.of(new Encounter(opponent, score)));
  }

  /** Rates the games of one period. With none, the rating only grows less sure. */
  public Rating after(List<Encounter> games) {
    return Glicko2.update(this, games);
  }

  /** After so many periods with no game, in each of which it grows less sure. */
  public Rating afterIdle(long periods) {
    return periods <= 0 ? this : Glicko2.idle(this, periods);
  }

  /** The value as it is shown. */
  public int rounded() {
    return (int) Math.round(value);
  }

  /** Whether it rests on too few games to be trusted. */
  public boolean isProvisional() {
    return deviation > SETTLED;
  }
}
