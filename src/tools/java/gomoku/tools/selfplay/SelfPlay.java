package gomoku.tools.selfplay;

import gomoku.engine.board.Candidates;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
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
import gomoku.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays the engine against itself, under every rule and on many sizes. */
final class SelfPlay {
  /** A search meets many poor moves, so the games have to hold some too. */
  private static final double EXPLORATION = 0.1;

  private static final double TEMPERATURE = 1.5;
  private static final int LONGEST_GAME = 110;

  private final Searcher searcher;
  private final Position position = new Position();
  private final Candidates candidates = new Candidates(position);
  private final Policy policy;
  private final int nodes;

  SelfPlay(Weights weights, int nodes) {
    this.nodes = nodes;
    searcher = new Searcher(1, 1, weights, Tuning.STANDARD);
    Kernels.awaitFastest();
    policy = new Policy(position, weights);
  }

  PlayedGame play(SplittableRandom random) {
    searcher.clear();
    double mix = random.nextDouble();
    Rule rule = mix < 0.7 ? Rule.FREESTYLE : mix < 0.82 ? Rule.STANDARD : Rule.RENJU;
    int size = random.nextDouble() < 0.85 ? 15 : random.nextInt(9, 21);
    Game opening = Openings.balanced(searcher, random, size, rule, nodes / 2, 180);
    List<PlayedGame.Turn> turns = new ArrayList<>();
    Game game = opening;
    while (!game.isOver() && !game.mustPass() && game.moveCount() < LONGEST_GAME) {
      Request request = Request.ofNodes(game, nodes);
      Report report = searcher.search(request, progress -> {});
      boolean proved = Score.isProved(report.score());
      boolean explores = !proved && random.nextDouble() < EXPLORATION;
      Point played = explores ? explore(game, report.move(), random) : report.move();
      turns.add(new PlayedGame.Turn(played, report.move(), report.score()));
      if (proved && Math.abs(Score.winIn(report.score())) <= 5) {
        break;
      }
      game = game.play(played).orElseThrow();
    }
    return new PlayedGame(opening, turns);
  }

  /** Draws a move from the policy: the best of the scores, once each has Gumbel noise added. */
  private Point explore(Game game, Point best, SplittableRandom random) {
    position.load(game);
    if (position.threats().has(position.side() ^ 1, Threat.FIVE)) {
      return best;
    }
    int[] cells = new int[Cells.COUNT];
    int count = candidates.list(cells, 0);
    Point drawn = best;
    double highest = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < count; index++) {
      double score = policy.score(cells[index], candidates.isThreatened());
      double noisy = score / Layout.POLICY_SCALE / TEMPERATURE - Math.log(random.nextExponential());
      if (noisy > highest && !position.isForbidden(cells[index])) {
        highest = noisy;
        drawn = Cells.point(cells[index]);
      }
    }
    return drawn;
  }
}
