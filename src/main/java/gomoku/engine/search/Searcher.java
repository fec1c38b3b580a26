package gomoku.engine.search;

import gomoku.concurrent.DaemonThreads;
import gomoku.engine.eval.Kernel;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Runs a search on one or more threads, which share only the table. The caller's thread leads. */
public final class Searcher {
  private final TranspositionTable table;
  private final List<Search> searches;

  /** Makes a searcher, and claims its memory. */
  public Searcher(int tableMegabytes, int threads, Weights weights, Tuning tuning) {
    this(tableMegabytes, threads, weights, tuning, Kernels::after);
  }

  /**
   * Makes a searcher that asks {@code kernels} which to use, each time it has searched some nodes.
   */
  public Searcher(
      int tableMegabytes,
      int threads,
      Weights weights,
      Tuning tuning,
      LongFunction<Kernel> kernels) {
    TranspositionTable shared = new TranspositionTable(tableMegabytes);
    table = shared;
    searches =
        Stream.generate(() -> new Search(shared, weights, tuning, kernels)).limit(threads).toList();
  }

  /** Searches, and reports each finished depth on the caller's thread. */
  public Report search(Request request, Consumer<Report> progress) {
    table.nextSearch();
    AtomicBoolean finished = new AtomicBoolean();
    Request assistance =
        new Request(
            request.game(),
            request.depth(),
            request.nodes(),
            Request.ANALYSIS,
            request.lines(),
            request.moves(),
            finished::get);
    List<CompletableFuture<Report>> helpers = new ArrayList<>();
    for (Search search : searches.subList(1, searches.size())) {
      helpers.add(
          CompletableFuture.supplyAsync(
              () -> new Deepening(search, assistance).run(report -> {}), Helpers.POOL));
    }
    Report best;
    try {
      best =
          new Deepening(searches.get(0), request)
              .run(report -> progress.accept(withAllNodes(report)));
    } finally {
      finished.set(true);
      helpers.forEach(CompletableFuture::join);
    }
    for (CompletableFuture<Report> helper : helpers) {
      best = best.or(helper.join());
    }
    return withAllNodes(best);
  }

  /** Forgets earlier searches. */
  public void clear() {
    table.clear();
    searches.forEach(Search::forget);
  }

  /** Threads wait a minute for the next search, and never keep the process alive. */
  private static final class Helpers {
    static final ExecutorService POOL =
        Executors.newCachedThreadPool(new DaemonThreads("search-helper"));
  }

  /** The helpers' counts are read as they run, so they may lag a little. */
  private Report withAllNodes(Report report) {
    long nodes = searches.stream().mapToLong(search -> search.budget.nodes()).sum();
    return new Report(report.variations(), report.depth(), nodes);
  }
}
