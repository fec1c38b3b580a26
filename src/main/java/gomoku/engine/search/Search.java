package gomoku.engine.search;

import gomoku.engine.board.Candidates;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Evaluator;
import gomoku.engine.eval.Policy;
import gomoku.engine.eval.Weights;
import gomoku.engine.pattern.Threat;
import gomoku.rules.Game;
import org.jspecify.annotations.Nullable;

/**
 * Principal variation search below the root, on one thread.
 *
 * <p>Invariant: a proved loss is returned only when every legal move has been refuted. So nothing
 * is pruned until one move is known not to lose, and a guess never returns a proved score.
 */
final class Search {
  /** Depth is counted in sixteenths of a ply. */
  static final int PLY = 16;

  final Position position = new Position();
  final Budget budget = new Budget();
  final Candidates candidates = new Candidates(position);
  final Table table;
  final Tuning tuning;
  final Evaluator evaluator;
  final Policy policy;
  final Pruning pruning;
  final Vcf vcf;

  private final MoveStack stack = new MoveStack();
  private final History history;
  private final @Nullable MovePicker[] pickers = new MovePicker[Position.MAX_PLY];

  /** The static value at each ply of the present line. */
  private final int[] values = new int[Position.MAX_PLY];

  Search(Table table, Weights weights, Tuning tuning) {
    this.table = table;
    this.tuning = tuning;
    evaluator = new Evaluator(position, weights);
    policy = new Policy(position, weights);
    pruning = new Pruning(tuning);
    history = new History(position, tuning);
    vcf = new Vcf(position, table, budget, stack);
  }

  void load(Game game) {
    position.load(game);
    evaluator.refresh();
    history.clear();
    budget.reset();
    stack.top = 0;
    values[0] = evaluator.value();
  }

  /** Plays a move and scores it for the mover. The score is void once the budget is spent. */
  int scoreMove(int cell, int alpha, int beta, int depth, boolean cutExpected) {
    budget.count();
    position.play(cell);
    int score = -node(-beta, -alpha, depth, cutExpected);
    position.undo();
    return score;
  }

  /** Scores a move after the first: reduced and with a null window, and in full if it surprises. */
  int scoreLaterMove(int cell, int alpha, int beta, int depth, int reduction, boolean cutExpected) {
    budget.count();
    position.play(cell);
    int reduced = Math.min(depth, Math.max(depth - reduction, 1));
    int score = -node(-alpha - 1, -alpha, reduced, reduced < depth || !cutExpected);
    if (score > alpha && reduced < depth && !Score.isWin(score)) {
      score = -node(-alpha - 1, -alpha, depth, !cutExpected);
    }
    if (score > alpha && score < beta) {
      score = -node(-beta, -alpha, depth, false);
    }
    position.undo();
    return score;
  }

  private int node(int alpha, int beta, int depth, boolean cutExpected) {
    int verdict = QuickWins.verdict(position);
    if (verdict != Score.UNKNOWN) {
      return verdict;
    }
    int ply = position.ply();
    if (position.stones().isFull() || budget.isSpent()) {
      return 0;
    }
    if (alpha >= Score.winAt(ply + 3)) {
      return alpha;
    }
    int block = QuickWins.block(position);
    if (block != Cells.NONE) {
      values[ply] = -values[ply - 1];
      int extended = depth + tuning.get(Tunable.BLOCK_EXTENSION);
      return scoreMove(block, alpha, beta, extended, beta - alpha == 1 && !cutExpected);
    }
    long entry = table.probe(position.key());
    if (settles(entry, alpha, beta, depth)) {
      return Table.score(entry, ply);
    }
    values[ply] = entry == Table.MISS ? evaluator.value() : Table.value(entry);
    if (depth <= 0) {
      return leaf(entry, beta);
    }
    if (beta - alpha == 1) {
      int guess = guess(entry, beta, depth);
      if (guess != Score.UNKNOWN) {
        return guess;
      }
    }
    return expand(entry, alpha, beta, depth, cutExpected);
  }

  private boolean settles(long entry, int alpha, int beta, int depth) {
    int score = Table.score(entry, position.ply());
    boolean trusted = Table.isProof(entry) || (beta - alpha == 1 && Table.depth(entry) >= depth);
    int needed = score >= beta ? Table.LOWER : score <= alpha ? Table.UPPER : 0;
    return trusted && (Table.bound(entry) & needed) != 0;
  }

  /** The static value, bettered by what an earlier search found. */
  private int estimate(long entry) {
    int value = values[position.ply()];
    int score = Table.score(entry, position.ply());
    boolean better = (Table.bound(entry) & (score > value ? Table.LOWER : Table.UPPER)) != 0;
    return better && !Score.isProved(score) ? score : value;
  }

  private int leaf(long entry, int beta) {
    int ply = position.ply();
    if (Table.isProof(entry)) {
      return Table.score(entry, ply);
    }
    int value = estimate(entry);
    if (value < beta) {
      int win = vcf.glance(tuning.get(Tunable.LEAF_NODES));
      if (win != Score.UNKNOWN) {
        return win;
      }
    }
    if (entry == Table.MISS) {
      int bound = value < beta ? Table.EXACT : Table.LOWER;
      table.store(position.key(), ply, 0, bound, value, value, Cells.NONE);
    }
    return value;
  }

  /** A score that makes searching the moves needless, or {@link Score#UNKNOWN}. */
  private int guess(long entry, int beta, int depth) {
    int value = estimate(entry);
    boolean threatened = candidates.isThreatened();
    if (Table.isProof(entry)) {
      return Score.UNKNOWN;
    }
    if (pruning.isFarAboveBeta(value, beta, depth, isImproving(), threatened)) {
      return value;
    }
    if (pruning.isFarBelowAlpha(value, beta - 1, depth)) {
      return leaf(entry, beta);
    }
    boolean mayPass =
        depth >= tuning.get(Tunable.NULL_MOVE_DEPTH)
            && value >= beta
            && beta > -Score.HOPELESS
            && !threatened
            && position.moveAgo(1) != Cells.NONE;
    return mayPass && holdsAfterPass(beta, depth) ? beta : Score.UNKNOWN;
  }

  private boolean holdsAfterPass(int beta, int depth) {
    position.pass();
    int score = -node(-beta, 1 - beta, depth * 2 / 3 - 3 * PLY, false);
    position.undo();
    return score >= beta && beta < Score.HOPELESS;
  }

  private int expand(long entry, int alpha, int beta, int depth, boolean cutExpected) {
    int ply = position.ply();
    int tableMove = Table.move(entry);
    int extension = 0;
    if (tableMove == Cells.NONE) {
      depth -= depth > 3 * PLY ? tuning.get(Tunable.REDUCTION_WITHOUT_MOVE) : 0;
    } else if (mayBeSingular(entry, depth)) {
      int bar = Table.score(entry, ply) - tuning.get(Tunable.SINGULAR_MARGIN) * depth / PLY;
      if (score(searchMoves(tableMove, true, bar - 1, bar, depth / 2, 0, cutExpected)) < bar) {
        extension = tuning.get(Tunable.SINGULAR_EXTENSION);
      } else if (bar >= beta) {
        return bar;
      }
    }
    int found = searchMoves(tableMove, false, alpha, beta, depth, extension, cutExpected);
    int best = score(found);
    if (budget.isSpent()) {
      return 0;
    }
    if (Table.isProof(entry) && !isSurer(best, Table.score(entry, ply), alpha, beta)) {
      return Table.score(entry, ply);
    }
    int bound = best >= beta ? Table.LOWER : best > alpha ? Table.EXACT : Table.UPPER;
    int move = bound == Table.UPPER && !Score.isLoss(best) ? Cells.NONE : found & 1023;
    table.store(position.key(), ply, depth, bound, best, values[ply], move);
    return best;
  }

  /** Whether a new score proves the same result as an old proof, at least as quickly. */
  private static boolean isSurer(int score, int proof, int alpha, int beta) {
    return proof > 0 ? score >= proof && score > alpha : score <= proof && score < beta;
  }

  private boolean mayBeSingular(long entry, int depth) {
    return depth >= tuning.get(Tunable.SINGULAR_DEPTH)
        && Table.depth(entry) >= depth - 3 * PLY
        && (Table.bound(entry) & Table.LOWER) != 0
        && Math.abs(Table.score(entry, 0)) < Score.HOPELESS / 2;
  }

  /** Returns the best score times 1024, plus its move. */
  private int searchMoves(
      int tableMove,
      boolean withoutIt,
      int alpha,
      int beta,
      int depth,
      int extension,
      boolean cutExpected) {
    boolean onPv = beta - alpha > 1;
    boolean threatened = candidates.isThreatened();
    boolean improving = isImproving();
    boolean complete = threatened;
    int best = Score.lossAt(position.ply() + 4);
    int bestMove = Cells.NONE;
    int searched = 0;
    MovePicker picker = picker();
    picker.open(tableMove);
    while (best < beta || searched == 0) {
      int cell = picker.next();
      if (cell == Cells.NONE) {
        if (complete || best >= -Score.HOPELESS) {
          break;
        }
        if (alpha >= -Score.HOPELESS) {
          best = -Score.HOPELESS;
          break;
        }
        complete = true;
        picker.addDistantMoves();
        continue;
      }
      if (withoutIt && cell == tableMove) {
        continue;
      }
      if (best > -Score.HOPELESS && pruning.isTooLate(searched, picker.gap(), depth, improving)) {
        break;
      }
      boolean four = position.threat(cell, position.side()) >= Threat.FOUR;
      int next = depth - PLY + (threatened && !four ? tuning.get(Tunable.DEFENCE_EXTENSION) : 0);
      int score;
      if (searched == 0) {
        score = scoreMove(cell, alpha, beta, next + extension, !onPv && !cutExpected);
      } else {
        int reduction =
            pruning.reduction(searched, picker.gap(), depth, onPv, cutExpected)
                + (threatened && four ? tuning.get(Tunable.REDUCTION_OF_DELAY) : 0);
        score = scoreLaterMove(cell, alpha, beta, next, reduction, cutExpected);
      }
      searched++;
      if (score > best || bestMove == Cells.NONE) {
        best = score;
        bestMove = cell;
        alpha = Math.max(alpha, score);
      }
    }
    if (best >= beta && !withoutIt && bestMove != Cells.NONE) {
      picker.creditCutOff(bestMove, depth);
    }
    picker.close();
    // With only fouls left x passes, which proves nothing.
    return (searched == 0 && !threatened ? 0 : best) << 10 | bestMove;
  }

  private static int score(int found) {
    return found >> 10;
  }

  private boolean isImproving() {
    int ply = position.ply();
    return ply < 2 || values[ply] > values[ply - 2];
  }

  private MovePicker picker() {
    MovePicker picker = pickers[position.ply()];
    if (picker == null) {
      picker = new MovePicker(position, candidates, policy, history, stack);
      pickers[position.ply()] = picker;
    }
    return picker;
  }
}
