package gomoku.tools.selfplay;

import gomoku.engine.board.Candidates;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Evaluator;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Policy;
import gomoku.engine.eval.Weights;
import gomoku.engine.pattern.Threat;
import gomoku.engine.search.Report;
import gomoku.engine.search.Request;
import gomoku.engine.search.Score;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tuning;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Plays the engine against itself, under every rule and on many sizes. */
final class SelfPlay {
  /** A search meets many poor moves, so the games have to hold some too. */
  private static final double EXPLORATION = 0.1;

  private static final double TEMPERATURE = 1.5;

  /** A short search that tried every first move would spend half its nodes on hopeless ones. */
  private static final int FIRST_MOVES = 14;

  /**
   * Where the search and the value disagree, this share of positions is searched again, for longer
   * and with every move. The policy could otherwise never learn a move that it does not yet like.
   */
  private static final double SECOND_LOOKS = 0.3;

  private static final long SECOND_LOOK_FACTOR = 5;

  /** A game this long is mostly drawn, and only a few are played on to teach crowded boards. */
  private static final int LONG_GAME = 100;

  private static final double PLAYED_OUT = 0.3;

  private final Searcher searcher;
  private final Position position = new Position();
  private final Candidates candidates = new Candidates(position);
  private final Evaluator evaluator;
  private final Policy policy;
  private final int[] cells = new int[Cells.COUNT];
  private final int nodes;

  SelfPlay(Weights weights, int nodes) {
    this.nodes = nodes;
    searcher = new Searcher(1, 1, weights, Tuning.STANDARD);
    evaluator = new Evaluator(position, weights);
    evaluator.use(Kernels.awaitFastest());
    policy = new Policy(position, weights, evaluator);
  }

  PlayedGame play(SplittableRandom random) {
    searcher.clear();
    Game empty = Openings.anyBoard(random);
    int longest = random.nextDouble() < PLAYED_OUT ? 2 * LONG_GAME : LONG_GAME;
    Game opening = Openings.balanced(searcher, random, empty.size(), empty.rule(), nodes / 2, 180);
    position.load(opening);
    evaluator.refresh();
    List<PlayedGame.Turn> turns = new ArrayList<>();
    Game game = opening;
    while (!game.isOver() && !game.mustPass() && game.moveCount() < longest) {
      Set<Point> likely = Set.copyOf(draw(FIRST_MOVES, 0.5, random));
      Report report = search(game, nodes, likely);
      if (!likely.isEmpty() && isSurprise(report) && random.nextDouble() < SECOND_LOOKS) {
        report = search(game, SECOND_LOOK_FACTOR * nodes, Set.of());
      }
      boolean proved = Score.isProved(report.score());
      boolean explores = !proved && !likely.isEmpty() && random.nextDouble() < EXPLORATION;
      Point played = explores ? draw(1, TEMPERATURE, random).get(0) : report.move();
      turns.add(new PlayedGame.Turn(played, report.move(), report.score()));
      if (proved && Math.abs(Score.winIn(report.score())) <= 5) {
        break;
      }
      game = game.play(played).orElseThrow();
      position.play(Cells.of(played));
    }
    return new PlayedGame(opening, turns);
  }

  private Report search(Game game, long limit, Set<Point> firstMoves) {
    return searcher.search(
        new Request(game, Request.MAX_DEPTH, limit, Request.ANALYSIS, 1, firstMoves, () -> false),
        progress -> {});
  }

  private boolean isSurprise(Report report) {
    return !Score.isProved(report.score())
        && Math.abs(report.score() - evaluator.value()) > Layout.SCORE_SCALE / 2;
  }

  /**
   * Draws legal moves from the policy: those with the best scores, once each has Gumbel noise
   * added. It draws none where a five is due.
   */
  private List<Point> draw(int most, double temperature, SplittableRandom random) {
    if (position.threats().has(0, Threat.FIVE) || position.threats().has(1, Threat.FIVE)) {
      return List.of();
    }
    int count = candidates.list(cells, 0);
    int[] scores = policy.score(cells, 0, count, Policy.SHORTLIST);
    for (int index = 0; index < count; index++) {
      double noise = -Math.log(random.nextExponential()) * temperature * Layout.POLICY_SCALE;
      cells[index] += (scores[index] + (int) noise) * 1024;
    }
    Arrays.sort(cells, 0, count);
    List<Point> drawn = new ArrayList<>();
    for (int index = count - 1; index >= 0 && drawn.size() < most; index--) {
      if (!position.isForbidden(cells[index] & 1023)) {
        drawn.add(Cells.point(cells[index] & 1023));
      }
    }
    return drawn;
  }
}
