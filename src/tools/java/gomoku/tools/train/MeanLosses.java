package gomoku.tools.train;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** The losses of the value and of the policy over some games, in nats. */
record MeanLosses(DoubleSummaryStatistics values, DoubleSummaryStatistics moves) {
  MeanLosses() {
    this(new DoubleSummaryStatistics(), new DoubleSummaryStatistics());
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "value %.4f and policy %.4f on %,d positions",
        values.getAverage(),
        moves.getAverage(),
        values.getCount());
  }
}
