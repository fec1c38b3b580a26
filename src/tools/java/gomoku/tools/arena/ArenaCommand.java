package gomoku.tools.arena;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.terminal.ProgressBars;
import gomoku.tools.arena.Referee.Bout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A match between two engines, with each opening played from both sides. */
@Command(
    name = "arena",
    description = "Plays a match, and gives the first engine's score.",
    footer = {
      "%nAn engine is a Gomocup command and any INFO settings, or this engine in-process:",
      "  bin/pbrain-gomoku,thread_num=2",
      "  own,max_node=10000,weights=next.bin,futility_margin=50"
    })
public final class ArenaCommand implements Callable<Integer> {
  private final Standings standings = new Standings();
  private final Conduct firstConduct = new Conduct();
  private final Conduct secondConduct = new Conduct();
  private final AtomicInteger nextPair = new AtomicInteger();

  @Mixin private OpeningBook book;

  @Parameters(index = "0", paramLabel = "FIRST")
  private String first = "";

  @Parameters(index = "1", paramLabel = "SECOND")
  private String second = "";

  @Option(names = "--games", description = "How many, at most (${DEFAULT-VALUE}).")
  private int games = 100;

  @Option(names = "--turn", description = "Milliseconds a move (${DEFAULT-VALUE}).")
  private int turnMillis = 150;

  @Option(names = "--grace", description = "A move this much over loses (${DEFAULT-VALUE}).")
  private int graceMillis = 1000;

  @Option(names = "--jobs", description = "Games at once (${DEFAULT-VALUE}).")
  private int jobs = 1;

  @Option(
      names = "--sprt",
      paramLabel = "ELO",
      description = "Stop once this gain, or none, is shown.")
  private @Nullable Double hopedElo;

  @Option(names = "--record", description = "Append the games to this SGF file.")
  private @Nullable Path record;

  @Override
  public Integer call()
      throws IOException, RecordException, InterruptedException, ExecutionException {
    List<Game> openings = book.read();
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try (ProgressBar bar = ProgressBars.start("Arena", games)) {
      Callable<Integer> job = () -> playPairs(openings, bar);
      for (Future<Integer> done : pool.invokeAll(Collections.nCopies(jobs, job))) {
        done.get();
      }
    } finally {
      pool.shutdownNow();
    }
    System.out.printf("%s%nfirst:  %s%nsecond: %s%n", standings, firstConduct, secondConduct);
    if (hopedElo != null) {
      double ratio = standings.logLikelihoodRatio(hopedElo);
      String verdict = !isDecided() ? "undecided" : ratio > 0 ? "accepted" : "rejected";
      System.out.printf(
          Locale.ROOT, "A gain of %.0f Elo: %s (LLR %.2f)%n", hopedElo, verdict, ratio);
    }
    return 0;
  }

  private int playPairs(List<Game> openings, ProgressBar bar) throws IOException {
    try (Contestant one = Contestant.of(first, turnMillis);
        Contestant other = Contestant.of(second, turnMillis)) {
      int pair;
      while (!isDecided() && 2 * (pair = nextPair.getAndIncrement()) < games) {
        Game opening = openings.get(pair % openings.size());
        Bout asX = Referee.play(opening, one, other, turnMillis + graceMillis);
        Bout asO = Referee.play(opening, other, one, turnMillis + graceMillis);
        bar.setExtraMessage(score(asX, asO)).stepBy(2);
      }
    }
    return 0;
  }

  private synchronized String score(Bout asX, Bout asO) throws IOException {
    standings.add(asX.points(Stone.X), asO.points(Stone.O));
    note(asX, Stone.X);
    note(asO, Stone.O);
    return String.format(Locale.ROOT, "%.1f%%", 100 * standings.score());
  }

  private void note(Bout bout, Stone sideOfFirst) throws IOException {
    firstConduct.add(bout, sideOfFirst);
    secondConduct.add(bout, sideOfFirst.opponent());
    if (record != null) {
      GameRecord game =
          GameRecord.of(bout.game())
              .withPlayer(sideOfFirst, "first")
              .withPlayer(sideOfFirst.opponent(), "second");
      Files.writeString(record, Format.sgf(game), CREATE, APPEND);
    }
  }

  private synchronized boolean isDecided() {
    return hopedElo != null
        && Math.abs(standings.logLikelihoodRatio(hopedElo)) >= Standings.DECISIVE;
  }
}
