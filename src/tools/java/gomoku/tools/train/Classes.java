package gomoku.tools.train;

import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Patterns;
import gomoku.engine.pattern.ShapeIndex;
import gomoku.engine.pattern.Suspicion;
import gomoku.rules.Rule;

/** Which combinations and shapes are alike, and so share what they learn. */
final class Classes {
  private Classes() {}

  /** How far a pattern is above a lone stone. Untrained weights grow with its square. */
  static int strength(int pattern) {
    return Math.max(0, Math.min(pattern, Pattern.THREE + 3) - Pattern.OPEN_ONE);
  }

  /** A side's freestyle pattern in a shape. */
  static int pattern(int shape, int side) {
    return Patterns.of(Rule.FREESTYLE).read(ShapeIndex.window(shape)) >>> (16 * side) & 15;
  }

  /** Builds the weight of a combination; {@code group} names the weights that may share parts. */
  static void addCombination(
      Parameters parameters,
      int weight,
      int combination,
      int seat,
      String group,
      double untrained,
      double spread) {
    int patterns = Combinations.patterns(combination);
    int bestTwo = patterns >>> 8;
    for (int direction = 0; direction < 4; direction++) {
      int pattern = Pattern.along(patterns, direction);
      double start = untrained * strength(pattern) * strength(pattern);
      parameters.add(weight, 4 * spread, () -> start, group, "pattern", pattern);
    }
    parameters.add(weight, 4 * spread, group, "threat", Combinations.threat(combination));
    parameters.add(weight, 2 * spread, group, "best two", bestTwo);
    parameters.add(weight, spread, group, "combination", combination);
    parameters.add(weight, 4 * spread, group, seat, "foul", Suspicion.of(patterns));
    parameters.add(weight, spread / 2, group, seat, "best two", bestTwo);
    parameters.add(weight, spread / 4, group, seat, "combination", combination);
  }
}
