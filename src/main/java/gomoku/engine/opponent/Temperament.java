package gomoku.engine.opponent;

import java.util.List;

/**
 * All the tuning of an opponent. Refit the ratings after any change.
 *
 * @param caution the worth of spoiling a shape, where making it is worth 1
 * @param whim the spread of the random factor on each point's appeal
 * @param choices how many of the most appealing points go to the search, on average
 * @param nodes the search's limit, where there is more than one choice
 */
public record Temperament(
    PlayStyle style, double caution, double whim, BlindSpots blind, double choices, int nodes) {
  /** Sees all there is to see at a glance, and always alike. */
  public static final Temperament CLEAR =
      new Temperament(PlayStyle.EVEN, 0.8, 0, BlindSpots.NONE, 1, 0);

  // Blind spots: plain, split, diagonal, fork, far, own.
  private static final List<Temperament> LEVELS =
      List.of(
          new Temperament(
              PlayStyle.WANDERING, 0.4, 0.9, new BlindSpots(0.6, 0.5, 0.3, 0.9, 0.5, 1), 1, 0),
          new Temperament(
              PlayStyle.CHASING, 0.8, 0.45, new BlindSpots(0.08, 0.25, 0.45, 0.8, 0.5, 0.55), 1, 0),
          new Temperament(
              PlayStyle.ATTACKING, 0.5, 0.2, new BlindSpots(0, 0.4, 0, 0.4, 0, 0.5), 1, 0),
          new Temperament(PlayStyle.BLOCKING, 1, 0.15, new BlindSpots(0, 0, 0, 0.5, 0, 0.5), 1, 0),
          new Temperament(
              PlayStyle.SLANTING, 0.8, 0.25, new BlindSpots(0, 0, 0, 0, 0.35, 0.5), 2, 50),
          new Temperament(PlayStyle.FORCING, 0.8, 0.2, BlindSpots.NONE, 3, 600),
          new Temperament(PlayStyle.STALKING, 0.8, 0.15, BlindSpots.NONE, 6, 1500));

  /** Each is better than the last in every way: first the eye improves, and then the reading. */
  private static final List<Temperament> GRADES =
      List.of(
          grade(0.4, 1.6, new BlindSpots(0.72, 0.50, 0.30, 0.9, 0.50, 1.3), 1, 20),
          grade(0.4, 1.1, new BlindSpots(0.62, 0.50, 0.30, 0.9, 0.50, 1.25), 1, 20),
          grade(0.45, 0.9, new BlindSpots(0.52, 0.45, 0.30, 0.85, 0.50, 0.95), 1, 20),
          grade(0.5, 0.7, new BlindSpots(0.35, 0.40, 0.30, 0.8, 0.45, 0.6), 1, 20),
          grade(0.6, 0.5, new BlindSpots(0.12, 0.30, 0.20, 0.7, 0.35, 0.5), 1, 20),
          grade(0.7, 0.3, new BlindSpots(0.03, 0.15, 0.08, 0.5, 0.20, 0.5), 1, 20),
          grade(0.8, 0.2, new BlindSpots(0.00, 0.05, 0.03, 0.3, 0.10, 0.5), 1.4, 30),
          grade(0.8, 0.2, new BlindSpots(0.00, 0.02, 0.01, 0.15, 0.05, 0.5), 2.4, 60),
          grade(0.8, 0.2, new BlindSpots(0.00, 0.01, 0.00, 0.05, 0.02, 0.5), 4, 120),
          grade(0.8, 0.2, BlindSpots.NONE, 7, 250),
          grade(0.8, 0.2, BlindSpots.NONE, 11, 550),
          grade(0.8, 0.2, BlindSpots.NONE, 16, 1300),
          grade(0.8, 0.2, BlindSpots.NONE, 22, 3200),
          grade(0.8, 0.2, BlindSpots.NONE, 28, 9000),
          grade(0.8, 0.2, BlindSpots.NONE, 34, 27_000),
          grade(0.8, 0.2, BlindSpots.NONE, 40, 80_000));

  /** The tuning of a level from 1 to 7. */
  public static Temperament of(int level) {
    return LEVELS.get(level - 1);
  }

  /** The tuning of a rated opponent: a row of the table, or a blend of two neighbours. */
  public static Temperament atGrade(double grade) {
    double place = Math.max(0, Math.min(grade, GRADES.size() - 1));
    int row = Math.min((int) place, GRADES.size() - 2);
    Temperament low = GRADES.get(row);
    Temperament high = GRADES.get(row + 1);
    double part = place - row;
    return grade(
        blend(low.caution, high.caution, part),
        blend(low.whim, high.whim, part),
        low.blind.towards(high.blind, part),
        blend(low.choices, high.choices, part),
        (int) Math.round(low.nodes * StrictMath.pow(high.nodes / (double) low.nodes, part)));
  }

  static double blend(double from, double to, double part) {
    return from + part * (to - from);
  }

  private static Temperament grade(
      double caution, double whim, BlindSpots blind, double choices, int nodes) {
    return new Temperament(PlayStyle.EVEN, caution, whim, blind, choices, nodes);
  }
}
