package gomoku.tools.train;

/** Some values inside the network, and the slope of the loss by each. */
final class Signal {
  final float[] values;
  final float[] slopes;

  Signal(int length) {
    values = new float[length];
    slopes = new float[length];
  }
}
