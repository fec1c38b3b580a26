package gomoku.engine.eval;

import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Shapes;
import gomoku.rules.Rule;

/**
 * Where each weight lies in the one array that holds them all, and how it is scaled. A seat is a
 * rule as the side to move sees it; Renju has two, because x and o play different games.
 */
public final class Layout {
  /** Freestyle, standard, Renju as x and Renju as o. */
  public static final int SEATS = 4;

  /** The network's channels: half for x, then half for o. */
  public static final int CHANNELS = 32;

  /** The width of the network's hidden layer. */
  public static final int HIDDEN = 32;

  /** How many offsets from an earlier move the policy tells apart. */
  static final int OFFSETS = 28;

  /** A score of this much is one unit of log odds. */
  public static final int SCORE_SCALE = 200;

  /** Table weights are in these parts of a score. */
  public static final int TABLE_SCALE = 8;

  /** Policy weights are in these parts of a unit of log probability. */
  public static final int POLICY_SCALE = 64;

  /** A channel at a point is clipped to between 0 and this, which stands for 1. */
  public static final int CLIP = 512;

  /** The network's input is the sum over the board, divided by this. */
  public static final int SUM_DIVISOR = 8;

  /** The weights of the network's head are in these parts of 1. */
  public static final int HEAD_SCALE = 1024;

  /** In a head, after a row of weights for each input: the hidden layer's biases. */
  public static final int HIDDEN_BIASES = CHANNELS * HIDDEN;

  /** In a head: the output's weights. */
  public static final int OUTPUTS = HIDDEN_BIASES + HIDDEN;

  /** In a table or a policy, after the mover's combinations: the other side's. */
  public static final int THEIRS = Combinations.COUNT;

  /** In a table: the worth of having the move. */
  public static final int TEMPO = 2 * Combinations.COUNT;

  /** In a policy: the shapes, as if the mover were x. */
  public static final int SHAPES = 2 * Combinations.COUNT;

  /** In a policy: the offsets from the last move. */
  public static final int FROM_LAST = SHAPES + Shapes.COUNT;

  /** In a policy: the offsets from the mover's own last move. */
  static final int FROM_OWN = FROM_LAST + OFFSETS;

  /** The number of weights in one head. */
  public static final int HEAD_SIZE = OUTPUTS + HIDDEN;

  /** The number of weights in one table. */
  static final int TABLE_SIZE = TEMPO + 1;

  /** The number of weights in one policy. */
  public static final int POLICY_SIZE = FROM_OWN + OFFSETS;

  /** The number of weights in all. */
  public static final int SIZE = policy(SEATS, false);

  private Layout() {}

  /** Returns the seat of a side. */
  public static int seat(Rule rule, int side) {
    return rule == Rule.RENJU ? 2 + side : rule == Rule.FREESTYLE ? 0 : 1;
  }

  /** Returns where a shape's row of channels starts. */
  public static int row(int shape) {
    return shape * CHANNELS;
  }

  /** Returns where a seat's head starts. Its inputs are the mover's channels, then the others. */
  public static int head(int seat) {
    return row(Shapes.COUNT) + seat * HEAD_SIZE;
  }

  /** Returns where a seat's table starts. */
  public static int table(int seat) {
    return head(SEATS) + seat * TABLE_SIZE;
  }

  /** Returns where a seat's policy starts: it has one for quiet play and one for defence. */
  public static int policy(int seat, boolean threatened) {
    return table(SEATS) + (2 * seat + (threatened ? 1 : 0)) * POLICY_SIZE;
  }
}
