package gomoku.tools.train;

import static gomoku.engine.eval.Layout.BLOCK;
import static gomoku.engine.eval.Layout.HALF;

import gomoku.engine.board.Cells;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.ShapeIndex;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The network's first layer through one game: each point's channels, and their sums.
 *
 * <p>A point keeps its shapes for several moves, so it is lit once, and its slopes are handed to
 * the rows once, when it changes. That is five times quicker than treating each position afresh.
 */
final class Points {
  /** The sum of each channel over the board. Its slopes are added up over the positions so far. */
  final Signal sums;

  private final Layout layout;
  private final Parameters parameters;
  private final FloatKernel kernel;

  /**
   * A point's slopes are those that it has had on its own, less the sums' from before it was lit.
   */
  private final Signal[] points = new Signal[Cells.COUNT];

  private final int[][] rows = new int[Cells.COUNT][4];
  private final boolean[] lit = new boolean[Cells.COUNT];
  private final int[] stoneless =
      IntStream.range(0, ShapeIndex.COUNT).filter(shape -> !ShapeIndex.hasStone(shape)).toArray();

  Points(Layout layout, Parameters parameters, FloatKernel kernel) {
    this.layout = layout;
    this.parameters = parameters;
    this.kernel = kernel;
    sums = new Signal(layout.channels());
    Arrays.setAll(points, cell -> new Signal(layout.channels()));
    SplittableRandom random = new SplittableRandom(1);
    for (int shape = 0; shape < ShapeIndex.COUNT; shape++) {
      addChannels(layout.row(shape), shape, random);
      addChannels(layout.row(shape) + HALF, ShapeIndex.withColoursSwapped(shape), random);
    }
  }

  Signal at(int cell) {
    return points[cell];
  }

  /** Gives a point new shapes. */
  void light(int cell, long shapes) {
    putOut(cell);
    lit[cell] = true;
    for (int direction = 0; direction < 4; direction++) {
      rows[cell][direction] = layout.row(ShapeIndex.along(shapes, direction));
    }
    kernel.light(parameters.weights, rows[cell], points[cell], sums);
  }

  /** Takes a point out of the sums, and adds what it has learned to the gradient. */
  void putOut(int cell) {
    if (lit[cell]) {
      lit[cell] = false;
      kernel.putOut(parameters.gradients, rows[cell], points[cell], sums);
    }
  }

  void endGame() {
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      putOut(cell);
      Arrays.fill(points[cell].values, 0);
    }
    Arrays.fill(sums.values, 0);
    Arrays.fill(sums.slopes, 0);
  }

  /** Keeps empty lines from lighting a channel, so that points far from the play add nothing. */
  void settle() {
    for (int shape : stoneless) {
      for (int index = layout.row(shape); index < layout.row(shape + 1); index++) {
        parameters.weights[index] = Math.min(parameters.weights[index], 0);
      }
    }
  }

  /** One colour's channels, for the shape as that colour would see it if it were x. */
  private void addChannels(int start, int shape, SplittableRandom random) {
    int ours = Classes.pattern(shape, 0);
    int theirs = Classes.pattern(shape, 1);
    double lean = 0.02 * Classes.strength(ours);
    double doubt = 0.01 * Classes.strength(theirs);
    for (int block = 0; block < layout.channels(); block += BLOCK) {
      int weight = start + block;
      parameters.add(weight, 1, () -> lean * (1 + 2 * random.nextGaussian()), "ours", ours, block);
      parameters.add(weight, 1, () -> doubt * random.nextGaussian(), "theirs", theirs, block);
      parameters.add(weight, 0.2, "pair", ours, theirs, block);
      parameters.add(weight, 0.1, "shape", shape, block);
    }
  }
}
