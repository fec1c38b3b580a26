package gomoku.engine.search;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Evaluator;

/** What the positions along the present line are worth before their moves are searched. */
final class Appraisal {
  private final Position position;
  private final Evaluator evaluator;
  private final TranspositionTable table;
  private final Vcf vcf;
  private final Tuning tuning;

  /** The static value at each ply. */
  private final int[] values = new int[Position.MAX_PLY];

  Appraisal(
      Position position, Evaluator evaluator, TranspositionTable table, Vcf vcf, Tuning tuning) {
    this.position = position;
    this.evaluator = evaluator;
    this.table = table;
    this.vcf = vcf;
    this.tuning = tuning;
  }

  /** Notes the static value, which the table may have. */
  void enter(long entry) {
    int stored = TranspositionTable.value(entry);
    values[position.ply()] = stored == Score.UNKNOWN ? evaluator.value() : stored;
  }

  /** Before a forced block the value is taken to stand. */
  void enterForced() {
    values[position.ply()] = -values[position.ply() - 1];
  }

  int value() {
    return values[position.ply()];
  }

  boolean isImproving() {
    int ply = position.ply();
    return ply < 2 || values[ply] > values[ply - 2];
  }

  /** The static value, bettered by what an earlier search found. */
  int estimate(long entry) {
    int value = value();
    int score = TranspositionTable.score(entry, position.ply());
    boolean better =
        (TranspositionTable.bound(entry)
                & (score > value ? TranspositionTable.LOWER : TranspositionTable.UPPER))
            != 0;
    return better && !Score.isProved(score) ? score : value;
  }

  /** The score of a position at which the search ends: its estimate, unless fours win. */
  int leaf(long entry, int beta) {
    int ply = position.ply();
    if (TranspositionTable.isProof(entry)) {
      return TranspositionTable.score(entry, ply);
    }
    int value = estimate(entry);
    // A leaf's score is exact only once fours have been tried there.
    boolean foursFailed =
        TranspositionTable.bound(entry) == TranspositionTable.EXACT
            && TranspositionTable.depth(entry) == 0;
    int win = value < beta && !foursFailed ? winByFours() : Score.UNKNOWN;
    if (win != Score.UNKNOWN) {
      return win;
    }
    if (entry == TranspositionTable.MISS) {
      int bound = value < beta ? TranspositionTable.EXACT : TranspositionTable.LOWER;
      table.store(position.key(), ply, 0, bound, value, value, Cells.NONE);
    }
    return value;
  }

  /** A win by continuous fours that a short look finds, or {@link Score#UNKNOWN}. */
  int winByFours() {
    return vcf.glance(tuning.get(Tunable.LEAF_NODES));
  }
}
