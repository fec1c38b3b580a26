package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.eval.Kernel;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import gomoku.engine.search.Request;
import gomoku.engine.search.Searcher;
import gomoku.engine.search.Tuning;
import gomoku.record.RecordException;
import gomoku.rules.Game;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Fails when the engine's play changes. docs/contributing.md says how to announce that it has. */
class BenchSignatureTest {
  private static final long SIGNATURE = 1_109_958;

  @Test
  void theBenchCountsTheAnnouncedNodes() throws RecordException {
    assertThat(BenchCommand.nodes(BenchCommand.searchAll(15, BenchCommand.DEPTH)))
        .isEqualTo(SIGNATURE);
  }

  @Test
  void bothKernelsSearchTheSameTree() throws RecordException {
    assertThat(nodes(Kernels.scalar())).isEqualTo(nodes(Kernels.vector().orElseThrow()));
  }

  private static long nodes(Kernel kernel) throws RecordException {
    Searcher searcher = new Searcher(1, 1, Weights.shipped(), Tuning.STANDARD, nodes -> kernel);
    long nodes = 0;
    for (Game game : BenchCommand.games(15)) {
      Request request =
          new Request(game, 9, Long.MAX_VALUE, Request.ANALYSIS, 1, Set.of(), () -> false);
      nodes += searcher.search(request, report -> {}).nodes();
    }
    return nodes;
  }
}
