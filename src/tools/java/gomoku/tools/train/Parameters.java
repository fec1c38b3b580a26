package gomoku.tools.train;

import gomoku.engine.eval.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/**
 * Each weight is trained as a sum of parts, most of them shared with similar weights, so that a
 * rare shape starts from what its class has learned. The parts are moved by Adam.
 */
final class Parameters {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.995f;

  /** The weights in real units, in the order of {@link Layout}. */
  final float[] weights = new float[Layout.SIZE];

  /** The gradient of the loss by each weight, summed over the present batch. */
  final float[] gradients = new float[Layout.SIZE];

  private final Map<List<Object>, Integer> numbers = new HashMap<>();
  private int[] links = new int[1024];
  private int linkCount;
  private final List<float[]> births = new ArrayList<>();
  private float[] parts = {};
  private float[] precisions = {};
  private float[] slopes = {};
  private float[] means = {};
  private float[] squares = {};
  private int steps;

  /**
   * Adds a part, named by {@code key}, to a weight. It is expected to stay within {@code spread}.
   */
  void add(int weight, double spread, Object... key) {
    add(weight, spread, () -> 0, key);
  }

  /** Adds a part that, if it is new, starts from a given value. */
  void add(int weight, double spread, DoubleSupplier start, Object... key) {
    int part = numbers.computeIfAbsent(List.of(key), unused -> births.size());
    if (part == births.size()) {
      births.add(new float[] {(float) start.getAsDouble(), (float) (1 / (spread * spread))});
    }
    links = linkCount < links.length ? links : Arrays.copyOf(links, 2 * linkCount);
    links[linkCount++] = weight;
    links[linkCount++] = part;
  }

  /** Ends the adding of parts. */
  void seal() {
    int count = births.size();
    parts = new float[count];
    precisions = new float[count];
    slopes = new float[count];
    means = new float[count];
    squares = new float[count];
    for (int part = 0; part < count; part++) {
      parts[part] = births.get(part)[0];
      precisions[part] = births.get(part)[1];
    }
    addUp();
  }

  /** Learns from a batch. The more examples there are in all, the less the spreads hold it back. */
  void step(float rate, int batch, int examples) {
    Arrays.fill(slopes, 0);
    for (int link = 0; link < linkCount; link += 2) {
      slopes[links[link + 1]] += gradients[links[link]];
    }
    Arrays.fill(gradients, 0);
    steps++;
    float warmed = rate * (float) Math.sqrt(1 - Math.pow(MEMORY, steps));
    float perExample = 1f / batch;
    float prior = 1f / examples;
    for (int part = 0; part < parts.length; part++) {
      // The tiny constant keeps an unused part from decaying into slow, subnormal floats.
      float slope = slopes[part] * perExample + parts[part] * precisions[part] * prior + 1e-12f;
      means[part] = MOMENTUM * means[part] + (1 - MOMENTUM) * slope;
      squares[part] = MEMORY * squares[part] + (1 - MEMORY) * slope * slope;
      parts[part] -= warmed * means[part] / ((float) Math.sqrt(squares[part]) + 1e-6f);
    }
    addUp();
  }

  /** Rounds a range of weights into the engine's units. */
  void export(int from, int to, int scale, short[] values) {
    for (int index = from; index < to; index++) {
      values[index] =
          (short) Math.max(-32_767, Math.min(Math.round(weights[index] * scale), 32_767));
    }
  }

  private void addUp() {
    Arrays.fill(weights, 0);
    for (int link = 0; link < linkCount; link += 2) {
      weights[links[link]] += parts[links[link + 1]];
    }
  }
}
