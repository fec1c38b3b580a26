package gomoku.tools.train;

import static gomoku.engine.eval.Layout.CHANNELS;
import static gomoku.engine.eval.Layout.HIDDEN;

import gomoku.engine.eval.Kernel;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.Shapes;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The engine's network in floats, with its gradient. */
final class Network {
  private static final int HALF = CHANNELS / 2;

  private final Parameters parameters;
  private final FloatKernel kernel = FloatKernel.load();
  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] stoneless =
      IntStream.range(0, Shapes.COUNT).filter(shape -> !Shapes.hasStone(shape)).toArray();
  private final float[] sums = new float[CHANNELS];
  private final float[] sumSlopes = new float[CHANNELS];
  private final float[] hidden = new float[HIDDEN];
  private final float[] hiddenSlopes = new float[HIDDEN];

  Network(Parameters parameters) {
    this.parameters = parameters;
    for (int shape = 0; shape < Shapes.COUNT; shape++) {
      addChannels(Layout.row(shape), shape);
      addChannels(Layout.row(shape) + HALF, Shapes.withColoursSwapped(shape));
    }
    for (int seat = 0; seat < Layout.SEATS; seat++) {
      for (int index = 0; index < Layout.HEAD_SIZE; index++) {
        parameters.add(
            Layout.head(seat) + index, 1, () -> random.nextGaussian() * 0.12, "head", index);
        parameters.add(Layout.head(seat) + index, 0.03, seat, "head", index);
      }
    }
  }

  float forward(Example example) {
    float[] weights = parameters.weights;
    int head = Layout.head(example.seat());
    kernel.sum(weights, example.terms(), sums);
    System.arraycopy(weights, head + Layout.HIDDEN_BIASES, hidden, 0, HIDDEN);
    for (int channel = 0; channel < CHANNELS; channel++) {
      float input = sums[channel] / Layout.SUM_DIVISOR;
      kernel.addScaled(weights, inputRow(example, channel), input, hidden, 0);
    }
    float output = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
      output += hidden[unit] * weights[head + Layout.OUTPUTS + unit];
    }
    return output;
  }

  /** Follows {@link #forward} on the same example. */
  void backward(Example example, float slope) {
    float[] weights = parameters.weights;
    float[] gradients = parameters.gradients;
    int head = Layout.head(example.seat());
    for (int unit = 0; unit < HIDDEN; unit++) {
      hiddenSlopes[unit] = hidden[unit] > 0 ? slope * weights[head + Layout.OUTPUTS + unit] : 0;
    }
    kernel.addScaled(hidden, 0, slope, gradients, head + Layout.OUTPUTS);
    kernel.addScaled(hiddenSlopes, 0, 1, gradients, head + Layout.HIDDEN_BIASES);
    for (int channel = 0; channel < CHANNELS; channel++) {
      int row = inputRow(example, channel);
      kernel.addScaled(hiddenSlopes, 0, sums[channel] / Layout.SUM_DIVISOR, gradients, row);
      sumSlopes[channel] = kernel.dot(hiddenSlopes, weights, row) / Layout.SUM_DIVISOR;
    }
    kernel.spread(weights, example.terms(), sumSlopes, gradients);
  }

  /** Keeps empty lines from lighting a channel, so that points far from the play add nothing. */
  void settle() {
    for (int shape : stoneless) {
      for (int index = Layout.row(shape); index < Layout.row(shape + 1); index++) {
        parameters.weights[index] = Math.min(parameters.weights[index], 0);
      }
    }
  }

  private static int inputRow(Example example, int channel) {
    return Layout.head(example.seat()) + (Kernel.slot(channel) ^ example.variant() * HALF) * HIDDEN;
  }

  /** One colour's channels, for the shape as that colour would see it if it were x. */
  private void addChannels(int start, int shape) {
    int ours = Classes.pattern(shape, 0);
    int theirs = Classes.pattern(shape, 1);
    for (int channel = 0; channel < HALF; channel++) {
      int weight = start + channel;
      double lean = 0.02 * Classes.strength(ours);
      double doubt = 0.01 * Classes.strength(theirs);
      parameters.add(
          weight, 1, () -> lean * (1 + 2 * random.nextGaussian()), "ours", ours, channel);
      parameters.add(weight, 1, () -> doubt * random.nextGaussian(), "theirs", theirs, channel);
      parameters.add(weight, 0.2, "pair", ours, theirs, channel);
      parameters.add(weight, 0.1, "shape", shape, channel);
    }
  }
}
