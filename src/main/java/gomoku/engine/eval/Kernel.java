package gomoku.engine.eval;

import gomoku.engine.board.Changes;

/**
 * The network's arithmetic. It is all in integers, so that every kernel gives the same values.
 *
 * <p>The sums over the board take {@link Layout#CHANNELS} ints a ply, in the order of {@link
 * #slot}.
 */
public interface Kernel {
  /** The hidden layer is scaled down by this many bits before the output's weights apply. */
  int HIDDEN_SHIFT = 13;

  /** Computes the sums at {@code ply + 1} from those at {@code ply} and the stone played there. */
  void advance(Weights weights, Changes changes, int ply, int[] sums);

  /** Runs the head that starts at {@code head} on the sums at a ply, for a side to move. */
  int output(int[] heads, int head, int[] sums, int ply, int side);

  /** Returns whether this processor has the instructions that the kernel is written for. */
  default boolean isNative() {
    return true;
  }

  /** Returns a name for people. */
  String name();

  /** Where a channel's sum is kept: even ones first, as vectors of shorts split into ints. */
  static int slot(int channel) {
    return (channel & 16) | (channel & 1) << 3 | (channel & 15) >>> 1;
  }
}
