package gomoku.tools.arena;

import gomoku.engine.eval.Weights;
import gomoku.engine.search.Tuning;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.terminal.ProgressBars;
import gomoku.tools.arena.Referee.Bout;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** A match between two engines, with each opening played from both sides. */
public final class Match {
  /** Starts an engine; each job has its own. */
  interface Entrant {
    Contestant start() throws IOException;
  }

  /** Hears of each game, one at a time. */
  interface Spectator {
    void see(Bout bout, Stone sideOfFirst) throws IOException;
  }

  private final Standings standings = new Standings();
  private final AtomicInteger nextPair = new AtomicInteger();
  private final Entrant first;
  private final Entrant second;
  private final long limitMillis;
  private final @Nullable Double hopedElo;
  private final Spectator spectator;

  Match(
      Entrant first,
      Entrant second,
      long limitMillis,
      @Nullable Double hopedElo,
      Spectator spectator) {
    this.first = first;
    this.second = second;
    this.limitMillis = limitMillis;
    this.hopedElo = hopedElo;
    this.spectator = spectator;
  }

  /**
   * Makes a match of two sets of weights at fixed nodes, which ends once a gain or none is shown.
   */
  public static Match ofWeights(Weights first, Weights second, long nodes, double hopedElo) {
    return new Match(
        () -> new OwnEngine(first, Tuning.STANDARD, nodes, Integer.MAX_VALUE),
        () -> new OwnEngine(second, Tuning.STANDARD, nodes, Integer.MAX_VALUE),
        Long.MAX_VALUE,
        hopedElo,
        (bout, side) -> {});
  }

  /** Plays so many games at most, and so many at once. */
  public void play(List<Game> openings, int games, int jobs)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try (ProgressBar bar = ProgressBars.start("Arena", games)) {
      Callable<Integer> job = () -> playPairs(openings, games, bar);
      for (Future<Integer> done : pool.invokeAll(Collections.nCopies(jobs, job))) {
        done.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Returns whether the evidence, decisive or not, is for the gain that was hoped for. */
  public boolean favoursGain() {
    return hopedElo != null && standings.logLikelihoodRatio(hopedElo) > 0;
  }

  /** Returns the first engine's score and, on a second line, the sequential test's verdict. */
  @Override
  public String toString() {
    if (hopedElo == null) {
      return standings.toString();
    }
    return String.format(
        Locale.ROOT,
        "%s%nA gain of %.0f Elo: %s (LLR %.2f)",
        standings,
        hopedElo,
        !isDecided() ? "undecided" : favoursGain() ? "accepted" : "rejected",
        standings.logLikelihoodRatio(hopedElo));
  }

  private int playPairs(List<Game> openings, int games, ProgressBar bar) throws IOException {
    try (Contestant one = first.start();
        Contestant other = second.start()) {
      int pair;
      while (!isDecided() && 2 * (pair = nextPair.getAndIncrement()) < games) {
        Game opening = openings.get(pair % openings.size());
        Bout asX = Referee.play(opening, one, other, limitMillis);
        Bout asO = Referee.play(opening, other, one, limitMillis);
        bar.setExtraMessage(score(asX, asO)).stepBy(2);
      }
    }
    return 0;
  }

  private synchronized String score(Bout asX, Bout asO) throws IOException {
    standings.add(asX.points(Stone.X), asO.points(Stone.O));
    spectator.see(asX, Stone.X);
    spectator.see(asO, Stone.O);
    return String.format(Locale.ROOT, "%.1f%%", 100 * standings.score());
  }

  private synchronized boolean isDecided() {
    return hopedElo != null
        && Math.abs(standings.logLikelihoodRatio(hopedElo)) >= Standings.DECISIVE;
  }
}
