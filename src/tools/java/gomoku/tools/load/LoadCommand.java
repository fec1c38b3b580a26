package gomoku.tools.load;

import gomoku.record.RecordException;
import gomoku.store.StoreException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code load} tool. It takes no address: it only ever loads a server that it has started. */
@Command(
    name = "load",
    showDefaultValues = true,
    description = "Starts a server on loopback, fills it with players, and measures it (Linux).")
public final class LoadCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--players",
      description = "Players in all; most play levels 1 to 3 or each other.")
  private int players = 500;

  @Option(names = "--lobby", description = "How many of them stay in the lobby; one in ten talks.")
  private int lobby;

  @Option(names = "--swiss", description = "How many of them play a Swiss.")
  private int swiss;

  @Option(
      names = "--flooders",
      description = "Then hold again, while so many more flood the lobby.")
  private int flooders;

  @Option(names = "--level8", description = "More players, against level 8.")
  private int deep;

  @Option(
      names = "--waiting",
      description = "Games by days that wait on the server, among other keys.")
  private int waiting;

  @Option(
      names = "--starts",
      description = "First time so many starts of the server, with and without the waiting games.")
  private int starts;

  @Option(names = "--seconds", description = "How long to hold each number of players.")
  private int seconds = 60;

  @Option(
      names = "--stage-seconds",
      description = "How long to hold the flood, and each step of the ramp, if not as long.")
  private @Nullable Integer stageSeconds;

  @Option(names = "--ramp", description = "Then add so many at a time, until a target is missed.")
  private int ramp;

  @Option(names = "--up-to", description = "Where the ramp gives up.")
  private int upTo = 9000;

  @Option(names = "--arrivals", description = "How many players connect each second.")
  private int arrivals = 40;

  @Option(names = "--join-seconds", description = "How long the players may take to connect.")
  private int joinSeconds = 120;

  @Option(names = "--launcher", description = "The program to serve with.")
  private Path launcher = Path.of("bin", "gomoku");

  @Option(names = "--keep", description = "Keep the server's folder and log.")
  private boolean keep;

  @Override
  public Integer call() throws IOException, InterruptedException, RecordException, StoreException {
    checkOptions();
    PrintWriter out = spec.commandLine().getOut();
    Path home = Files.createTempDirectory("gomoku-load");
    int most = ramp == 0 ? players : Math.max(players, upTo);
    Tally tally = new Tally();
    WaitingGames.make(home, waiting);
    if (starts > 0) {
      timeStarts(home, out);
    }
    ServerProcess server = new ServerProcess(launcher, home, most + deep + flooders);
    try (Crowd crowd = new Crowd(server.port(), tally, arrivals)) {
      int held;
      long unanswered;
      try (server) {
        held = climb(new Measurement(server, crowd, tally, out), most);
        unanswered = crowd.stop();
      }
      boolean whole = audit(home, crowd, out);
      out.println("Keys never answered: " + unanswered);
      boolean holds = whole && unanswered == 0 && held > 0;
      out.println("Verdict: " + (holds ? "holds " + held + " players." : "falls short."));
      return holds ? 0 : 1;
    } finally {
      tidy(home, out);
    }
  }

  /** The two take turns. The first start of each makes its files, and is not timed. */
  private void timeStarts(Path home, PrintWriter out) throws IOException {
    List<Path> homes = List.of(Files.createDirectory(home.resolve("empty")), home);
    long[][] millis = new long[homes.size()][starts + 1];
    for (int start = 0; start <= starts; start++) {
      for (int which = 0; which < homes.size(); which++) {
        long began = System.nanoTime();
        ServerProcess server = new ServerProcess(launcher, homes.get(which), players);
        millis[which][start] = (System.nanoTime() - began) / 1_000_000;
        server.close();
      }
    }
    out.printf(
        "Start, median of %d: %d ms with no games, %d ms with %d waiting%n",
        starts, laterMedian(millis[0]), laterMedian(millis[1]), waiting);
  }

  private static long laterMedian(long[] millis) {
    return Arrays.stream(millis).skip(1).sorted().toArray()[(millis.length - 1) / 2];
  }

  private void checkOptions() {
    String fault = null;
    if (players < 1
        || seconds < 1
        || (stageSeconds != null && stageSeconds < 1)
        || arrivals < 1
        || IntStream.of(deep, lobby, swiss, flooders, ramp, waiting, starts)
            .anyMatch(count -> count < 0)
        || (ramp > 0 && (ramp % 5 != 0 || players % 5 != 0))) {
      fault = "Give positive numbers, and with --ramp multiples of five.";
    } else if (lobby + swiss > players || swiss == 1) {
      fault = "--lobby and --swiss are among --players, and a Swiss needs two or more.";
    }
    if (fault != null) {
      throw new ParameterException(spec.commandLine(), fault);
    }
  }

  /** Returns the most players with whom every target was met, or 0. */
  private int climb(Measurement measurement, int most) throws IOException, InterruptedException {
    if (!holds(measurement, players, seconds)) {
      return 0;
    }
    int stage = stageSeconds == null ? seconds : stageSeconds;
    boolean withstood = true;
    if (flooders > 0) {
      Roster flooded = new Roster(players, lobby, swiss, deep, flooders);
      if (!measurement.admit(flooded, joinSeconds)) {
        return 0;
      }
      withstood = measurement.hold(flooded, stage);
      measurement.crowd().shrinkTo(new Roster(players, lobby, swiss, deep, 0));
    }
    int held = players;
    while (ramp > 0 && held + ramp <= most && holds(measurement, held + ramp, stage)) {
      held += ramp;
    }
    return withstood ? held : 0;
  }

  private boolean holds(Measurement measurement, int count, int duration)
      throws IOException, InterruptedException {
    Roster roster = new Roster(count, lobby, swiss, deep, 0);
    if (!measurement.admit(roster, joinSeconds)) {
      return false;
    }
    // New players take one turn to start, and those in the lobby another to pair up.
    Thread.sleep(2 * Bot.PACE_MILLIS);
    return measurement.hold(roster, duration);
  }

  private static boolean audit(Path home, Crowd crowd, PrintWriter out)
      throws IOException, RecordException {
    MoveAudit audit = new MoveAudit(home);
    int sent = 0;
    int found = 0;
    for (Map.Entry<String, Bot> bot : crowd.bots().entrySet()) {
      List<Placement> placed = bot.getValue().placed();
      sent += placed.size();
      found += audit.found(bot.getKey(), placed);
    }
    out.println(
        "Moves sent: " + sent + ", on disk after kill -9: " + found + ", lost: " + (sent - found));
    return sent == found;
  }

  private void tidy(Path home, PrintWriter out) throws IOException {
    if (keep) {
      out.println("The server's folder is " + home);
      return;
    }
    try (Stream<Path> tree = Files.walk(home)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
