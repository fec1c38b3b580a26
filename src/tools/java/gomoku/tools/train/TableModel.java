package gomoku.tools.train;

import gomoku.engine.board.Cells;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Patterns;
import gomoku.rules.Rule;
import java.util.Arrays;

/** The table's part of the value through one game, kept for each side as if it were to move. */
final class TableModel {
  final Parameters parameters;

  private final int[] summaries = new int[Cells.COUNT];
  private final int[] tables = new int[2];
  private final float[] sums = new float[2];

  /** The slope of the loss by each sum, added up over the positions so far. */
  private final float[] slopes = new float[2];

  TableModel(FloatKernel kernel) {
    parameters = new Parameters(0, Layout.table(Layout.SEATS), 1, kernel);
    for (int seat = 0; seat < Layout.SEATS; seat++) {
      addTable(seat);
    }
  }

  void startGame(Rule rule) {
    Arrays.setAll(tables, side -> Layout.table(Layout.seat(rule, side)));
    Arrays.fill(sums, 0);
    Arrays.fill(slopes, 0);
  }

  /** Gives a point new summaries, which are 0 once it is taken. */
  void change(int cell, int after) {
    if (after != summaries[cell]) {
      count(summaries[cell], -1);
      count(after, 1);
      summaries[cell] = after;
    }
  }

  float value(int side) {
    return sums[side] + parameters.weights[tables[side] + Layout.TEMPO];
  }

  void learn(int side, float slope) {
    slopes[side] += slope;
    parameters.gradients[tables[side] + Layout.TEMPO] += slope;
  }

  void endGame() {
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      change(cell, 0);
    }
  }

  /**
   * A weight's gradient is the slopes so far when it leaves the sum, less those when it entered.
   */
  private void count(int both, int times) {
    for (int side = 0; side < 2; side++) {
      int turned = Integer.rotateRight(both, 16 * side);
      int ours = tables[side] + (turned & Patterns.COMBINATION_BITS);
      int theirs = tables[side] + Layout.THEIRS + (turned >>> 16 & Patterns.COMBINATION_BITS);
      sums[side] += times * (parameters.weights[ours] + parameters.weights[theirs]);
      parameters.gradients[ours] -= times * slopes[side];
      parameters.gradients[theirs] -= times * slopes[side];
    }
  }

  /** A point with no stone on its lines is worth nothing, so the board's size does not matter. */
  private void addTable(int seat) {
    int table = Layout.table(seat);
    for (int combination = 0; combination < Combinations.COUNT; combination++) {
      if (Pattern.along(Combinations.patterns(combination), 3) > Pattern.OPEN_ONE) {
        int ours = table + combination;
        Classes.addCombination(parameters, ours, combination, seat, "ours", 0.004, 0.1);
        Classes.addCombination(
            parameters, ours + Layout.THEIRS, combination, seat, "theirs", -0.003, 0.1);
      }
    }
    parameters.add(table + Layout.TEMPO, 1, "tempo");
    parameters.add(table + Layout.TEMPO, 1, seat, "tempo");
  }
}
