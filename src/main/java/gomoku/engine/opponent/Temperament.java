package gomoku.engine.opponent;

import java.util.List;

/**
 * All the tuning of a level. Rerun the ladder after any change.
 *
 * @param caution the worth of spoiling a shape, where making it is worth 1
 * @param whim the spread of the random factor on each point's appeal
 * @param choices how many of the most appealing points go to the search
 * @param nodes the search's limit; with 0 the most appealing point is played
 */
public record Temperament(double caution, double whim, BlindSpots blind, int choices, int nodes) {
  private static final List<Temperament> LEVELS =
      List.of(
          // Blind spots: plain, split, diagonal, fork, far.
          new Temperament(0.4, 0.70, new BlindSpots(0.55, 0.50, 0.30, 0.9, 0.5), 1, 0),
          new Temperament(0.8, 0.45, new BlindSpots(0.05, 0.25, 0.45, 0.8, 0.5), 1, 0),
          new Temperament(0.5, 0.20, new BlindSpots(0.00, 0.40, 0.00, 0.4, 0.0), 1, 0),
          new Temperament(1.0, 0.15, new BlindSpots(0.00, 0.00, 0.00, 0.5, 0.0), 1, 0),
          new Temperament(0.8, 0.25, new BlindSpots(0.00, 0.00, 0.00, 0.0, 0.35), 2, 50),
          new Temperament(0.8, 0.20, BlindSpots.NONE, 3, 600),
          new Temperament(0.8, 0.15, BlindSpots.NONE, 4, 1500));

  /** Returns the tuning of a level from 1 to 7. */
  public static Temperament of(int level) {
    return LEVELS.get(level - 1);
  }
}
