package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.CHANNELS;
import static gomoku.engine.eval.Layout.HIDDEN;

import gomoku.engine.board.Changes;
import gomoku.engine.pattern.Shapes;

/** The network in plain Java, for any JVM. */
public final class ScalarKernel implements Kernel {
  @Override
  public void advance(short[] rows, Changes changes, int ply, int[] sums) {
    int to = (ply + 1) * CHANNELS;
    System.arraycopy(sums, ply * CHANNELS, sums, to, CHANNELS);
    for (int entry = changes.start(ply); entry < changes.start(ply + 1); entry++) {
      long shapes = changes.shapesBefore(entry);
      int before = Layout.row(Shapes.along(shapes, 0));
      int after = Layout.row(changes.shapeAfter(entry));
      int b = Layout.row(Shapes.along(shapes, 1));
      int c = Layout.row(Shapes.along(shapes, 2));
      int d = Layout.row(Shapes.along(shapes, 3));
      for (int channel = 0; channel < CHANNELS; channel++) {
        int kept = rows[b + channel] + rows[c + channel] + rows[d + channel];
        sums[to + Kernel.slot(channel)] +=
            clip(kept + rows[after + channel]) - clip(kept + rows[before + channel]);
      }
    }
  }

  @Override
  public int output(int[] heads, int head, int[] sums, int ply, int side) {
    int output = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      int hidden = heads[head + Layout.HIDDEN_BIASES + unit] * (Layout.CLIP * Layout.SUM_DIVISOR);
      for (int input = 0; input < CHANNELS; input++) {
        hidden += sums[ply * CHANNELS + (input ^ side << 4)] * heads[head + input * HIDDEN + unit];
      }
      output += (Math.max(hidden, 0) >> HIDDEN_SHIFT) * heads[head + Layout.OUTPUTS + unit];
    }
    return output;
  }

  @Override
  public String name() {
    return "scalar";
  }

  /** Adds the channels of a point with these four shapes to the sums of ply 0. */
  static void add(short[] rows, long shapes, int[] sums) {
    int a = Layout.row(Shapes.along(shapes, 0));
    int b = Layout.row(Shapes.along(shapes, 1));
    int c = Layout.row(Shapes.along(shapes, 2));
    int d = Layout.row(Shapes.along(shapes, 3));
    for (int channel = 0; channel < CHANNELS; channel++) {
      int sum = rows[a + channel] + rows[b + channel] + rows[c + channel] + rows[d + channel];
      sums[Kernel.slot(channel)] += clip(sum);
    }
  }

  private static int clip(int value) {
    return Math.min(Math.max(value, 0), Layout.CLIP);
  }
}
