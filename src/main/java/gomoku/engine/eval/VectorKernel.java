package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.BLOCK;
import static gomoku.engine.eval.Layout.HALF;
import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import gomoku.engine.board.Changes;
import gomoku.engine.board.Links;
import gomoku.engine.pattern.ShapeIndex;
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

  @Override
  public void advance(Weights weights, Changes changes, int ply, int[] sums) {
    int channels = weights.layout().channels();
    for (int block = 0; block < channels; block += BLOCK) {
      int to = (ply + 1) * channels + block;
      advanceBlock(weights.rows[block / BLOCK], changes, ply, sums, to);
      widen(sums, to, to - channels);
      widen(sums, to + HALF, to + HALF - channels);
    }
  }

  /** Leaves what a move adds to one block as pairs of shorts, where the sums will go. */
  private static void advanceBlock(short[] rows, Changes changes, int ply, int[] sums, int to) {
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.CLIP);
    // One move changes at most 41 points by at most 512 each, so its totals fit shorts.
    ShortVector ofX = zero;
    ShortVector ofO = zero;
    int end = changes.start(ply + 1);
    for (int entry = changes.start(ply); entry < end; entry++) {
      long shapes = changes.shapesBefore(entry);
      int now = BLOCK * changes.shapeAfter(entry);
      int was = BLOCK * ShapeIndex.along(shapes, 0);
      int b = BLOCK * ShapeIndex.along(shapes, 1);
      int c = BLOCK * ShapeIndex.along(shapes, 2);
      int d = BLOCK * ShapeIndex.along(shapes, 3);
      ShortVector x =
          fromArray(SHORTS, rows, b)
              .add(fromArray(SHORTS, rows, c))
              .add(fromArray(SHORTS, rows, d));
      ShortVector o =
          fromArray(SHORTS, rows, b + HALF)
              .add(fromArray(SHORTS, rows, c + HALF))
              .add(fromArray(SHORTS, rows, d + HALF));
      ofX = ofX.add(x.add(fromArray(SHORTS, rows, now)).max(zero).min(one));
      ofX = ofX.sub(x.add(fromArray(SHORTS, rows, was)).max(zero).min(one));
      ofO = ofO.add(o.add(fromArray(SHORTS, rows, now + HALF)).max(zero).min(one));
      ofO = ofO.sub(o.add(fromArray(SHORTS, rows, was + HALF)).max(zero).min(one));
    }
    ofX.reinterpretAsInts().intoArray(sums, to);
    ofO.reinterpretAsInts().intoArray(sums, to + HALF);
  }

  /** Splits pairs of shorts into ints, and adds the sums of the ply before. */
  private static void widen(int[] sums, int at, int before) {
    IntVector pairs = IntVector.fromArray(INTS, sums, at);
    IntVector even = pairs.lanewise(LSHL, 16).lanewise(ASHR, 16);
    even.add(IntVector.fromArray(INTS, sums, before)).intoArray(sums, at);
    IntVector odd = pairs.lanewise(ASHR, 16);
    odd.add(IntVector.fromArray(INTS, sums, before + 8)).intoArray(sums, at + 8);
  }

  @Override
  public void layer(int[] layers, int start, int[] inputs, int[] which, int count, int[] outputs) {
    IntVector a = IntVector.fromArray(INTS, layers, start);
    IntVector b = IntVector.fromArray(INTS, layers, start + 8);
    IntVector c = IntVector.fromArray(INTS, layers, start + 16);
    IntVector d = IntVector.fromArray(INTS, layers, start + 24);
    for (int index = 0; index < count; index++) {
      IntVector input = IntVector.broadcast(INTS, inputs[which[index]]);
      int row = start + (which[index] + 1) * BLOCK;
      a = a.add(IntVector.fromArray(INTS, layers, row).mul(input));
      b = b.add(IntVector.fromArray(INTS, layers, row + 8).mul(input));
      c = c.add(IntVector.fromArray(INTS, layers, row + 16).mul(input));
      d = d.add(IntVector.fromArray(INTS, layers, row + 24).mul(input));
    }
    a.intoArray(outputs, 0);
    b.intoArray(outputs, 8);
    c.intoArray(outputs, 16);
    d.intoArray(outputs, 24);
  }

  @Override
  public void link(Weights weights, int[] links, int points, int[] outputs, int at) {
    short[] rows = weights.links;
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.CLIP);
    ShortVector total = zero;
    for (int first = 0; first < points * Links.A_POINT; first += Links.A_POINT) {
      ShortVector point = zero;
      for (int link = 0; link < Links.A_POINT; link++) {
        point = point.add(fromArray(SHORTS, rows, HALF * links[first + link]));
      }
      total = total.add(point.max(zero).min(one));
    }
    IntVector pairs = total.reinterpretAsInts();
    pairs.and(0xFFFF).intoArray(outputs, at);
    pairs.lanewise(ASHR, 16).intoArray(outputs, at + 8);
  }

  @Override
  public int weigh(Weights weights, long shapes, int[] links, Emphasis by) {
    ShortVector zero = ShortVector.zero(SHORTS);
    ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.CLIP);
    ShortVector total = zero;
    int channels = weights.layout().channels();
    for (int lane = 0; lane < channels; lane += HALF) {
      short[] rows = weights.rows[lane / BLOCK];
      int half = lane & HALF;
      ShortVector point =
          fromArray(SHORTS, rows, BLOCK * ShapeIndex.along(shapes, 0) + half)
              .add(fromArray(SHORTS, rows, BLOCK * ShapeIndex.along(shapes, 1) + half))
              .add(fromArray(SHORTS, rows, BLOCK * ShapeIndex.along(shapes, 2) + half))
              .add(fromArray(SHORTS, rows, BLOCK * ShapeIndex.along(shapes, 3) + half));
      ShortVector scaled = point.max(zero).min(one).lanewise(ASHR, POLICY_SHIFT);
      total = total.add(scaled.mul(fromArray(SHORTS, by.lanes, lane)));
    }
    for (int side = 0; side < 2; side++) {
      ShortVector point = zero;
      for (int link = 0; link < Links.A_POINT; link++) {
        point =
            point.add(fromArray(SHORTS, weights.links, HALF * links[side * Links.A_POINT + link]));
      }
      ShortVector scaled = point.max(zero).min(one).lanewise(ASHR, POLICY_SHIFT);
      total = total.add(scaled.mul(fromArray(SHORTS, by.lanes, channels + side * HALF)));
    }
    return total.reduceLanes(ADD);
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
