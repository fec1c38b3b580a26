package gomoku.tools.arena;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.rules.Stone;
import gomoku.tools.arena.Referee.Bout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a {@link Match}, and says how each engine behaved. */
@Command(
    name = "arena",
    description = "Plays a match, and gives the first engine's score.",
    footer = {
      "%nAn engine is a Gomocup command and any INFO settings, or this engine in-process:",
      "  bin/pbrain-gomoku,thread_num=2",
      "  own,max_node=10000,weights=next.bin,futility_margin=50"
    })
public final class ArenaCommand implements Callable<Integer> {
  private final Conduct firstConduct = new Conduct();
  private final Conduct secondConduct = new Conduct();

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
    Match match =
        new Match(
            () -> Contestant.of(first, turnMillis),
            () -> Contestant.of(second, turnMillis),
            turnMillis + graceMillis,
            hopedElo,
            this::note);
    match.play(book.read(), games, jobs);
    System.out.printf("%s%nfirst:  %s%nsecond: %s%n", match, firstConduct, secondConduct);
    return 0;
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
}
