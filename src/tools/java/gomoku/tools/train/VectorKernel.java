package gomoku.tools.train;

import static gomoku.engine.eval.Layout.CHANNELS;

import gomoku.engine.eval.Layout;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's inner loops on 256-bit vectors. */
final class VectorKernel implements FloatKernel {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_256;
  private static final int LANES = 8;

  @Override
  public void sum(float[] rows, char[] terms, float[] sums) {
    for (int lane = 0; lane < CHANNELS; lane += LANES) {
      sumLanes(rows, terms, sums, lane);
    }
  }

  @Override
  public void spread(float[] rows, char[] terms, float[] slopes, float[] gradients) {
    for (int at = 0; at < terms.length; at += ValueModel.TERMS) {
      spreadPoint(rows, terms, at, slopes, gradients);
    }
  }

  @Override
  public void addScaled(float[] from, int start, float factor, float[] to, int at) {
    for (int lane = 0; lane < CHANNELS; lane += LANES) {
      add(load(from, start + lane).mul(factor), to, at + lane);
    }
  }

  @Override
  public float dot(float[] row, float[] other, int start) {
    FloatVector low =
        load(row, 0).mul(load(other, start)).add(load(row, 8).mul(load(other, start + 8)));
    FloatVector high =
        load(row, 16).mul(load(other, start + 16)).add(load(row, 24).mul(load(other, start + 24)));
    return low.add(high).reduceLanes(VectorOperators.ADD);
  }

  /** Clips without min and max, which are slow on floats: (|x| - |x - 1| + 1) / 2. */
  private static void sumLanes(float[] rows, char[] terms, float[] sums, int lane) {
    FloatVector total = FloatVector.zero(FLOATS);
    for (int at = 0; at < terms.length; at += ValueModel.TERMS) {
      FloatVector point = point(rows, terms, at, lane);
      total = total.add(point.abs().sub(point.sub(1).abs()).add(1));
    }
    total.mul(0.5f).intoArray(sums, lane);
  }

  private static void spreadPoint(
      float[] rows, char[] terms, int at, float[] slopes, float[] gradients) {
    for (int lane = 0; lane < CHANNELS; lane += LANES) {
      FloatVector offCentre = point(rows, terms, at, lane).sub(0.5f).abs();
      FloatVector slope = FloatVector.zero(FLOATS).blend(load(slopes, lane), offCentre.lt(0.5f));
      add(slope, gradients, Layout.row(terms[at]) + lane);
      add(slope, gradients, Layout.row(terms[at + 1]) + lane);
      add(slope, gradients, Layout.row(terms[at + 2]) + lane);
      add(slope, gradients, Layout.row(terms[at + 3]) + lane);
    }
  }

  private static FloatVector point(float[] rows, char[] terms, int at, int lane) {
    return load(rows, Layout.row(terms[at]) + lane)
        .add(load(rows, Layout.row(terms[at + 1]) + lane))
        .add(load(rows, Layout.row(terms[at + 2]) + lane))
        .add(load(rows, Layout.row(terms[at + 3]) + lane));
  }

  private static void add(FloatVector amount, float[] to, int at) {
    load(to, at).add(amount).intoArray(to, at);
  }

  private static FloatVector load(float[] floats, int at) {
    return FloatVector.fromArray(FLOATS, floats, at);
  }
}
