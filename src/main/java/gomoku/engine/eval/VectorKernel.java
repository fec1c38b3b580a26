package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.CHANNELS;
import static gomoku.engine.eval.Layout.HIDDEN;

import gomoku.engine.board.Changes;
import gomoku.engine.pattern.Shapes;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The network on 256-bit vectors. It is compiled apart, and only {@link Kernels} loads it. */
public final class VectorKernel implements Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_256;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;

  @Override
  public void advance(short[] rows, Changes changes, int ply, int[] sums) {
    advanceColour(rows, changes, ply, sums, 0);
    advanceColour(rows, changes, ply, sums, CHANNELS / 2);
  }

  /** One move changes at most 41 points by at most 512 each, so its total fits a short. */
  private static void advanceColour(short[] rows, Changes changes, int ply, int[] sums, int half) {
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.CLIP);
    ShortVector total = zero;
    int first = changes.start(ply);
    int end = changes.start(ply + 1);
    for (int entry = first; entry < end; entry++) {
      long shapes = changes.shapesBefore(entry);
      ShortVector kept =
          row(rows, Shapes.along(shapes, 1), half)
              .add(row(rows, Shapes.along(shapes, 2), half))
              .add(row(rows, Shapes.along(shapes, 3), half));
      total = total.sub(kept.add(row(rows, Shapes.along(shapes, 0), half)).max(zero).min(one));
      if (entry > first) {
        total = total.add(kept.add(row(rows, changes.shapeAfter(entry), half)).max(zero).min(one));
      }
    }
    IntVector pairs = total.reinterpretAsInts();
    int from = ply * CHANNELS + half;
    pairs
        .lanewise(VectorOperators.LSHL, 16)
        .lanewise(VectorOperators.ASHR, 16)
        .add(IntVector.fromArray(INTS, sums, from))
        .intoArray(sums, from + CHANNELS);
    pairs
        .lanewise(VectorOperators.ASHR, 16)
        .add(IntVector.fromArray(INTS, sums, from + 8))
        .intoArray(sums, from + 8 + CHANNELS);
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
    return weigh(a, heads, outputs)
        .add(weigh(b, heads, outputs + 8))
        .add(weigh(c, heads, outputs + 16))
        .add(weigh(d, heads, outputs + 24))
        .reduceLanes(VectorOperators.ADD);
  }

  @Override
  public String name() {
    return "vector";
  }

  private static ShortVector row(short[] rows, int shape, int half) {
    return ShortVector.fromArray(SHORTS, rows, Layout.row(shape) + half);
  }

  private static IntVector weigh(IntVector hidden, int[] heads, int at) {
    return hidden
        .max(0)
        .lanewise(VectorOperators.ASHR, HIDDEN_SHIFT)
        .mul(IntVector.fromArray(INTS, heads, at));
  }
}
