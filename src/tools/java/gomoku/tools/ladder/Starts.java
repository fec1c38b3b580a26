package gomoku.tools.ladder;

import gomoku.engine.eval.Weights;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tuning;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.tools.selfplay.Openings;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The positions that games begin from, all 15x15 freestyle. */
final class Starts {
  /** An empty board, as a user meets it. */
  static final List<Game> CENTRE = List.of(Game.start(Board.DEFAULT_SIZE, Rule.FREESTYLE));

  private static final int COUNT = 100;
  private static final int NODES = 1500;
  private static final int MARGIN = 80;

  private Starts() {}

  /** Scattered stones that leave the game level, without which x wins between strong players. */
  static List<Game> scattered(long seed) {
    Searcher searcher = new Searcher(1, 1, Weights.shipped(), Tuning.STANDARD);
    SplittableRandom random = new SplittableRandom(seed);
    return Stream.generate(
            () ->
                Openings.balanced(
                    searcher, random, Board.DEFAULT_SIZE, Rule.FREESTYLE, NODES, MARGIN))
        .limit(COUNT)
        .toList();
  }
}
