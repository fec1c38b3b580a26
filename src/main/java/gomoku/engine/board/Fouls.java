package gomoku.engine.board;

import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Patterns;
import gomoku.engine.pattern.Suspicion;
import gomoku.engine.pattern.Threat;

/** Renju's fouls, with the recursive test for threes, on the lines alone. */
final class Fouls {
  private static final int X = 0;

  private Fouls() {}

  static boolean isFoul(PackedLines lines, Patterns tables, int cell) {
    int patterns = lines.patterns(cell, tables) & 0xFFFF;
    Suspicion suspicion = Suspicion.of(patterns);
    if (suspicion != Suspicion.DOUBLE_THREE) {
      return suspicion == Suspicion.CERTAIN;
    }
    lines.toggle(cell, X);
    int threes = 0;
    for (int direction = 0; direction < 4 && threes < 2; direction++) {
      if (Pattern.isOpenThree(Pattern.along(patterns, direction))
          && (opensFour(lines, tables, cell, direction, -1)
              || opensFour(lines, tables, cell, direction, 1))) {
        threes++;
      }
    }
    lines.toggle(cell, X);
    return threes > 1;
  }

  /** Whether the point at one end of the run makes an open four, and neither a five nor a foul. */
  private static boolean opensFour(
      PackedLines lines, Patterns tables, int cell, int direction, int way) {
    int window = lines.window(cell, direction);
    int steps = way;
    while (PackedLines.at(window, steps) == X + 1) {
      steps += way;
    }
    if (PackedLines.at(window, steps) != 0) {
      return false;
    }
    int end = cell + steps * Cells.step(direction);
    int patterns = lines.patterns(end, tables);
    return Pattern.along(patterns, direction) == Pattern.OPEN_FOUR
        && Threats.threat(tables.summarize(patterns)) != Threat.FIVE
        && !isFoul(lines, tables, end);
  }
}
