package gomoku.engine.search;

import gomoku.engine.board.Position;

/**
 * Tells the trainer which wins a leaf of the search sees for itself, with no help from the value.
 */
public final class Glance {
  private final Position position;
  private final Vcf vcf;

  /** Looks at this position, as it changes. */
  public Glance(Position position) {
    this.position = position;
    Budget budget = new Budget();
    budget.reset();
    vcf = new Vcf(position, new TranspositionTable(1), budget, new MoveStack());
  }

  /** Returns whether the side to move, which has no four to block, wins by a fork or by fours. */
  public boolean seesWin() {
    return QuickWins.verdict(position) != Score.UNKNOWN
        || vcf.glance(Tunable.LEAF_NODES.standard()) != Score.UNKNOWN;
  }
}
