package gomoku.tools.train;

import static gomoku.engine.eval.Layout.HALF;

import gomoku.engine.board.Links;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.Pattern;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The channels that some points get from their links, in one position. */
final class LinkModel {
  /** The links of each point in turn, for the caller to fill. */
  final int[] links;

  /** Half a block for each point. */
  final float[] channels;

  private final Parameters parameters;
  private final FloatKernel kernel;
  private final int rows;
  private final float[] slopes = new float[HALF];

  LinkModel(Layout layout, Parameters parameters, FloatKernel kernel, int points) {
    this.parameters = parameters;
    this.kernel = kernel;
    rows = layout.link(0);
    links = new int[points * Links.A_POINT];
    channels = new float[points * HALF];
  }

  /** A link's row is its pattern's, and what each of its marks adds. */
  static void addParts(Layout layout, Parameters parameters) {
    SplittableRandom random = new SplittableRandom(3);
    for (int link = 0; link < Links.ON_LINES; link++) {
      int row = layout.link(link);
      int pattern = link / Links.MARKINGS;
      double lean = pattern > Pattern.OVERLINE ? 0.02 : 0.005;
      parameters.add(row, 1, () -> lean * (0.5 + random.nextGaussian()), "link", pattern);
      for (int steps = 0; steps < 4; steps++) {
        int mark = link >>> (2 * steps) & 3;
        if (mark != 0) {
          parameters.add(row, 1, () -> 0.05 * random.nextGaussian(), "mark", pattern, mark);
          parameters.add(row, 0.15, "mark", pattern, mark, steps);
        }
      }
    }
    for (int link = Links.ON_LINES; link < Links.COUNT; link++) {
      parameters.add(layout.link(link), 0.3, "enemy's best", link / 16);
      parameters.add(layout.link(link), 0.2, "enemy's best two", link);
    }
  }

  void light(int point) {
    kernel.link(parameters.weights, rows, links, point, channels);
  }

  /** Learns from the slopes of a point's channels, which are a factor times those from a start. */
  void learn(int point, float[] from, int start, float factor) {
    Arrays.fill(slopes, 0);
    kernel.addScaled(from, start, factor, slopes, 0, HALF);
    kernel.learnLinks(parameters.gradients, rows, links, point, channels, slopes);
  }
}
