package gomoku.engine.eval;

/** A small weight for each channel, held in the form that each kernel reads. */
public final class Emphasis {
  /** The weights are in these parts of 1. */
  static final int SCALE = 16;

  private static final int MOST = 127;

  /** In the order of {@link Weights#lane}. */
  final short[] lanes;

  /** Four to a long, last first, so that one multiplication gives four products' sum. */
  final long[] words;

  Emphasis(int channels) {
    lanes = new short[channels];
    words = new long[channels / 4];
  }

  /** Sets a channel's weight. Set them in order, since each pushes the others along its word. */
  void set(int channel, int weight) {
    int bounded = Math.max(-MOST, Math.min(weight, MOST));
    lanes[Weights.lane(channel)] = (short) bounded;
    words[channel >> 2] = (words[channel >> 2] << 16) + bounded;
  }
}
