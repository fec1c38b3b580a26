package gomoku.engine.search;

import gomoku.engine.board.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Searches the root one ply deeper at a time, each time in a window about the last score. */
final class Deepening {
  /** How long to look for a shorter win, or a longer defence, once the result is proved. */
  private static final int ITERATIONS_AFTER_PROOF = 5;

  private final Search search;
  private final Request request;
  private final RootMoves moves;
  private final int lines;
  private final long started = System.nanoTime();
  private int iterationsSinceProof;

  Deepening(Search search, Request request) {
    this.search = search;
    this.request = request;
    search.load(request.game());
    moves = new RootMoves(search, request.game().board(), request.moves());
    lines = Math.min(request.lines(), moves.size());
  }

  /** The first ply is always finished, so that there is a sound move to give. */
  Report run(Consumer<Report> progress) {
    iterate(1);
    Report report = report(1);
    progress.accept(report);
    search.budget.enforce(request.nodes(), this::look);
    boolean unsettled = false;
    for (int depth = 2; depth <= request.depth() && !isDone(depth - 1, unsettled); depth++) {
      Report before = report;
      iterate(depth);
      if (search.budget.isSpent()) {
        // An unfinished iteration still improves the best move, but mixes the others' scores.
        return lines == 1 ? report(depth - 1) : withNodes(report);
      }
      report = report(depth);
      progress.accept(report);
      unsettled = !report.move().equals(before.move()) || report.score() < before.score() - 30;
    }
    return withNodes(report);
  }

  /** Takes up a faster kernel as soon as there is one, and returns whether to stop. */
  private boolean look() {
    search.evaluator.use(search.kernels.apply(Budget.NODES_BETWEEN_LOOKS));
    return request.stop().getAsBoolean();
  }

  private boolean isDone(int depth, boolean unsettled) {
    int last = moves.get(lines - 1).score;
    if (Score.isWin(last) || moves.areLost()) {
      int plies = Math.abs(Score.winIn(last));
      if (depth >= plies || ++iterationsSinceProof > ITERATIONS_AFTER_PROOF) {
        return true;
      }
    }
    if (request.targetMillis() == Request.ANALYSIS) {
      return search.budget.isSpent();
    }
    double spent = (System.nanoTime() - started) / 1e6;
    return search.budget.isSpent()
        || moves.leaveOneChoice()
        || spent > request.targetMillis() * (unsettled ? 1.3 : 0.7);
  }

  private void iterate(int depth) {
    lookForFours();
    for (int line = 0; line < lines && !search.budget.isSpent(); line++) {
      searchLine(line, depth);
    }
    moves.sort(search.budget.isSpent() ? 1 : lines);
  }

  /** A long run of fours may pass through ones that the main search finds too dull to try. */
  private void lookForFours() {
    if (!Score.isWin(moves.get(0).score) && QuickWins.verdict(search.position) == Score.UNKNOWN) {
      int win = search.vcf.exhaust(100 + search.budget.nodes() / 4);
      if (win != Score.UNKNOWN) {
        moves.recordWin(TranspositionTable.move(search.table.probe(search.position.key())), win);
        moves.sort(1);
      }
    }
  }

  private void searchLine(int line, int depth) {
    int expected = moves.get(line).score;
    int width = depth < 4 ? Score.INFINITE : search.tuning.get(Tunable.ASPIRATION);
    int alpha = below(expected, width);
    int beta = -below(-expected, width);
    while (true) {
      int score = searchRoot(line, alpha, beta, depth * Search.PLY);
      if (search.budget.isSpent() || (score > alpha && score < beta)) {
        return;
      }
      width = Math.min(width * 2, Score.INFINITE);
      if (score <= alpha) {
        alpha = below(score, width);
      } else {
        beta = -below(-score, width);
      }
    }
  }

  /** The edge of a window, which opens fully once proofs are in reach. */
  private static int below(int score, int width) {
    int edge = Math.min(score, Score.HOPELESS) - width;
    return edge <= -Score.HOPELESS ? -Score.INFINITE : edge;
  }

  private int searchRoot(int line, int alpha, int beta, int depth) {
    int best = -Score.INFINITE;
    List<RootMoves.Move> due = moves.from(line);
    int count = due.size();
    for (int index = 0; index < due.size() && best < beta; index++) {
      RootMoves.Move move = due.get(index);
      if ((move.distant && best > -Score.HOPELESS)
          || (Score.isLoss(move.score) && move.score < best)) {
        continue;
      }
      if (index > 0 && index < count && search.isClaimed(move.cell, depth)) {
        due.add(move);
        continue;
      }
      if (move.score != Score.winAt(1)) {
        int score = score(move, moves.place(move) - line, alpha, beta, depth);
        if (search.budget.isSpent()) {
          break;
        }
        move.record(score, alpha, beta);
        best = Math.max(best, Score.isProved(move.score) ? move.score : score);
      } else {
        best = move.score;
      }
      if (best > alpha) {
        alpha = best;
        moves.promote(move, line);
      }
    }
    return best;
  }

  private int score(RootMoves.Move move, int searched, int alpha, int beta, int depth) {
    int next = depth - Search.PLY;
    if (searched == 0) {
      return search.scoreMove(move.cell, alpha, beta, next, false);
    }
    int reduction = search.pruning.reduction(searched, moves.gap(move), depth, true, false);
    return search.scoreLaterMove(move.cell, alpha, beta, next, reduction, false);
  }

  private Report report(int depth) {
    List<Report.Variation> variations = new ArrayList<>();
    for (int line = 0; line < lines; line++) {
      RootMoves.Move move = moves.get(line);
      boolean mayEscape = line == 0 && Score.isLoss(move.score) && !moves.areLost();
      int score = mayEscape ? -Score.HOPELESS : move.score;
      List<Integer> cells = PrincipalLine.after(search, move.cell, depth);
      variations.add(new Report.Variation(cells.stream().map(Cells::point).toList(), score));
    }
    return new Report(variations, depth, search.budget.nodes());
  }

  private Report withNodes(Report report) {
    return new Report(report.variations(), report.depth(), search.budget.nodes());
  }
}
