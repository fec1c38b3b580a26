package gomoku.engine.search;

import java.util.Arrays;

/** A value for every {@link Tunable}. */
public final class Tuning {
  /** The values that the game plays with. */
  public static final Tuning STANDARD =
      new Tuning(Arrays.stream(Tunable.values()).mapToInt(Tunable::standard).toArray());

  private final int[] values;

  private Tuning(int[] values) {
    this.values = values;
  }

  /** Returns this tuning with one value changed. */
  public Tuning with(Tunable tunable, int value) {
    int[] changed = values.clone();
    changed[tunable.ordinal()] = value;
    return new Tuning(changed);
  }

  int get(Tunable tunable) {
    return values[tunable.ordinal()];
  }
}
