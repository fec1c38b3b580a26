package gomoku.tools.train;

import static gomoku.engine.eval.Layout.BLOCK;
import static gomoku.engine.eval.Layout.HALF;

import gomoku.engine.board.Links;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's inner loops on 256-bit vectors. */
final class VectorKernel implements FloatKernel {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_256;
  private static final int LANES = 8;

  /** Clips without min and max, which are slow on floats. */
  @Override
  public void light(float[] weights, int[] rows, Signal point, Signal sums) {
    FloatVector zero = FloatVector.zero(FLOATS);
    FloatVector one = FloatVector.broadcast(FLOATS, 1f);
    for (int lane = 0; lane < point.values.length; lane += LANES) {
      FloatVector sum =
          load(weights, rows[0] + lane)
              .add(load(weights, rows[1] + lane))
              .add(load(weights, rows[2] + lane))
              .add(load(weights, rows[3] + lane));
      FloatVector clipped = sum.blend(zero, sum.lt(zero)).blend(one, one.lt(sum));
      clipped.intoArray(point.values, lane);
      add(clipped, sums.values, lane);
      load(sums.slopes, lane).neg().intoArray(point.slopes, lane);
    }
  }

  @Override
  public void putOut(float[] gradients, int[] rows, Signal point, Signal sums) {
    for (int lane = 0; lane < point.values.length; lane += LANES) {
      FloatVector clipped = load(point.values, lane);
      add(clipped.neg(), sums.values, lane);
      FloatVector both = load(point.slopes, lane).add(load(sums.slopes, lane));
      FloatVector slope = FloatVector.zero(FLOATS).blend(both, clipped.sub(0.5f).abs().lt(0.5f));
      add(slope, gradients, rows[0] + lane);
      add(slope, gradients, rows[1] + lane);
      add(slope, gradients, rows[2] + lane);
      add(slope, gradients, rows[3] + lane);
    }
  }

  @Override
  public void link(float[] weights, int rows, int[] links, int point, float[] channels) {
    FloatVector zero = FloatVector.zero(FLOATS);
    FloatVector one = FloatVector.broadcast(FLOATS, 1f);
    FloatVector low = zero;
    FloatVector high = zero;
    for (int link = 0; link < Links.A_POINT; link++) {
      int row = rows + HALF * links[point * Links.A_POINT + link];
      low = low.add(load(weights, row));
      high = high.add(load(weights, row + LANES));
    }
    low.blend(zero, low.lt(zero)).blend(one, one.lt(low)).intoArray(channels, point * HALF);
    high.blend(zero, high.lt(zero))
        .blend(one, one.lt(high))
        .intoArray(channels, point * HALF + LANES);
  }

  @Override
  public void learnLinks(
      float[] gradients, int rows, int[] links, int point, float[] channels, float[] slopes) {
    for (int lane = 0; lane < HALF; lane += LANES) {
      FloatVector offCentre = load(channels, point * HALF + lane).sub(0.5f).abs();
      FloatVector slope = FloatVector.zero(FLOATS).blend(load(slopes, lane), offCentre.lt(0.5f));
      for (int link = 0; link < Links.A_POINT; link++) {
        add(slope, gradients, rows + HALF * links[point * Links.A_POINT + link] + lane);
      }
    }
  }

  @Override
  public void layer(float[] weights, int start, float[] inputs, float[] outputs) {
    FloatVector a = load(weights, start);
    FloatVector b = load(weights, start + 8);
    FloatVector c = load(weights, start + 16);
    FloatVector d = load(weights, start + 24);
    for (int index = 0; index < inputs.length; index++) {
      FloatVector input = FloatVector.broadcast(FLOATS, inputs[index]);
      int row = start + (index + 1) * BLOCK;
      a = a.add(load(weights, row).mul(input));
      b = b.add(load(weights, row + 8).mul(input));
      c = c.add(load(weights, row + 16).mul(input));
      d = d.add(load(weights, row + 24).mul(input));
    }
    a.intoArray(outputs, 0);
    b.intoArray(outputs, 8);
    c.intoArray(outputs, 16);
    d.intoArray(outputs, 24);
  }

  @Override
  public void learnLayer(Parameters parameters, int start, Signal inputs, float[] outputSlopes) {
    addScaled(outputSlopes, 0, 1, parameters.gradients, start, BLOCK);
    for (int index = 0; index < inputs.values.length; index++) {
      if (inputs.values[index] != 0) {
        int row = start + (index + 1) * BLOCK;
        inputs.slopes[index] += learnRow(parameters, row, inputs.values[index], outputSlopes);
      }
    }
  }

  @Override
  public void addScaled(float[] from, int start, float factor, float[] to, int at, int length) {
    for (int lane = 0; lane < length; lane += 2 * LANES) {
      add(load(from, start + lane).mul(factor), to, at + lane);
      add(load(from, start + lane + LANES).mul(factor), to, at + lane + LANES);
    }
  }

  @Override
  public float dot(float[] one, int start, float[] other, int at, int length) {
    FloatVector total = FloatVector.zero(FLOATS);
    for (int lane = 0; lane < length; lane += LANES) {
      total = total.add(load(one, start + lane).mul(load(other, at + lane)));
    }
    return total.reduceLanes(VectorOperators.ADD);
  }

  private static float learnRow(Parameters parameters, int row, float input, float[] slopes) {
    FloatVector total = FloatVector.zero(FLOATS);
    for (int lane = 0; lane < BLOCK; lane += LANES) {
      FloatVector slope = load(slopes, lane);
      add(slope.mul(input), parameters.gradients, row + lane);
      total = total.add(slope.mul(load(parameters.weights, row + lane)));
    }
    return total.reduceLanes(VectorOperators.ADD);
  }

  private static void add(FloatVector amount, float[] to, int at) {
    load(to, at).add(amount).intoArray(to, at);
  }

  private static FloatVector load(float[] floats, int at) {
    return FloatVector.fromArray(FLOATS, floats, at);
  }
}
