package gomoku.tools.train;

import gomoku.engine.eval.Kernels;

/** The trainer's inner loops, each over rows of 32 floats. */
interface FloatKernel {
  /** Adds up each point's four rows, clips them, and sums over the points. */
  void sum(float[] rows, char[] terms, float[] sums);

  /** The reverse of {@link #sum}: hands the sums' slopes to the rows of every unclipped channel. */
  void spread(float[] rows, char[] terms, float[] slopes, float[] gradients);

  /** Adds one row, times a factor, to another. */
  void addScaled(float[] from, int start, float factor, float[] to, int at);

  /** Multiplies a row by one that starts at {@code start}. */
  float dot(float[] row, float[] other, int start);

  /** Loads the one implementation, which is compiled apart. */
  static FloatKernel load() {
    if (Kernels.vector().isEmpty()) {
      throw new IllegalStateException("Training needs a JVM with the Vector API");
    }
    try {
      Class<?> kernel = Class.forName("gomoku.tools.train.VectorKernel");
      return kernel.asSubclass(FloatKernel.class).getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The build left out the trainer's kernel", e);
    }
  }
}
