package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.CHANNELS;
import static gomoku.engine.eval.Layout.HIDDEN;
import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import gomoku.engine.board.Changes;
import gomoku.engine.pattern.Shapes;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The network on 256-bit vectors. It is compiled apart, and only {@link Kernels} loads it. No
 * vector is passed to a helper: if the JIT did not inline that call, it would put the vector on the
 * heap.
 */
public final class VectorKernel implements Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_256;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;

  /** Where o's channels start. */
  private static final int O = CHANNELS / 2;

  @Override
  public void advance(Weights weights, Changes changes, int ply, int[] sums) {
    short[] rows = weights.rows;
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.CLIP);
    // One move changes at most 41 points by at most 512 each, so its totals fit shorts.
    ShortVector ofX = zero;
    ShortVector ofO = zero;
    int end = changes.start(ply + 1);
    for (int entry = changes.start(ply); entry < end; entry++) {
      long shapes = changes.shapesBefore(entry);
      int now = Layout.row(changes.shapeAfter(entry));
      int was = Layout.row(Shapes.along(shapes, 0));
      int b = Layout.row(Shapes.along(shapes, 1));
      int c = Layout.row(Shapes.along(shapes, 2));
      int d = Layout.row(Shapes.along(shapes, 3));
      ShortVector x =
          fromArray(SHORTS, rows, b)
              .add(fromArray(SHORTS, rows, c))
              .add(fromArray(SHORTS, rows, d));
      ShortVector o =
          fromArray(SHORTS, rows, b + O)
              .add(fromArray(SHORTS, rows, c + O))
              .add(fromArray(SHORTS, rows, d + O));
      ofX = ofX.add(x.add(fromArray(SHORTS, rows, now)).max(zero).min(one));
      ofX = ofX.sub(x.add(fromArray(SHORTS, rows, was)).max(zero).min(one));
      ofO = ofO.add(o.add(fromArray(SHORTS, rows, now + O)).max(zero).min(one));
      ofO = ofO.sub(o.add(fromArray(SHORTS, rows, was + O)).max(zero).min(one));
    }
    int to = (ply + 1) * CHANNELS;
    ofX.reinterpretAsInts().intoArray(sums, to);
    ofO.reinterpretAsInts().intoArray(sums, to + O);
    widen(sums, to);
    widen(sums, to + O);
  }

  /** Splits pairs of shorts into ints, and adds the sums of the ply before. */
  private static void widen(int[] sums, int at) {
    IntVector pairs = IntVector.fromArray(INTS, sums, at);
    IntVector even = pairs.lanewise(LSHL, 16).lanewise(ASHR, 16);
    even.add(IntVector.fromArray(INTS, sums, at - CHANNELS)).intoArray(sums, at);
    IntVector odd = pairs.lanewise(ASHR, 16);
    odd.add(IntVector.fromArray(INTS, sums, at + 8 - CHANNELS)).intoArray(sums, at + 8);
  }

  @Override
  public int output(int[] heads, int head, int[] sums, int ply, int side) {
    int biases = head + Layout.HIDDEN_BIASES;
    IntVector one = IntVector.broadcast(INTS, Layout.CLIP * Layout.SUM_DIVISOR);
    IntVector a = IntVector.fromArray(INTS, heads, biases).mul(one);
    IntVector b = IntVector.fromArray(INTS, heads, biases + 8).mul(one);
    IntVector c = IntVector.fromArray(INTS, heads, biases + 16).mul(one);
    IntVector d = IntVector.fromArray(INTS, heads, biases + 24).mul(one);
    for (int input = 0; input < CHANNELS; input++) {
      IntVector sum = IntVector.broadcast(INTS, sums[ply * CHANNELS + (input ^ side << 4)]);
      int row = head + input * HIDDEN;
      a = a.add(IntVector.fromArray(INTS, heads, row).mul(sum));
      b = b.add(IntVector.fromArray(INTS, heads, row + 8).mul(sum));
      c = c.add(IntVector.fromArray(INTS, heads, row + 16).mul(sum));
      d = d.add(IntVector.fromArray(INTS, heads, row + 24).mul(sum));
    }
    int outputs = head + Layout.OUTPUTS;
    IntVector zero = IntVector.zero(INTS);
    a = a.max(zero).lanewise(ASHR, HIDDEN_SHIFT).mul(IntVector.fromArray(INTS, heads, outputs));
    b = b.max(zero).lanewise(ASHR, HIDDEN_SHIFT).mul(IntVector.fromArray(INTS, heads, outputs + 8));
    c =
        c.max(zero)
            .lanewise(ASHR, HIDDEN_SHIFT)
            .mul(IntVector.fromArray(INTS, heads, outputs + 16));
    d =
        d.max(zero)
            .lanewise(ASHR, HIDDEN_SHIFT)
            .mul(IntVector.fromArray(INTS, heads, outputs + 24));
    return a.add(b).add(c).add(d).reduceLanes(ADD);
  }

  @Override
  public boolean isNative() {
    return IntVector.SPECIES_PREFERRED.length() >= INTS.length();
  }

  @Override
  public String name() {
    return "vector";
  }
}
