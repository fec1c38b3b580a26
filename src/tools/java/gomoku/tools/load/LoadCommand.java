package gomoku.tools.load;

import gomoku.record.RecordException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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

  @Option(names = "--players", description = "Players against levels 1 to 3 or each other.")
  private int players = 500;

  @Option(names = "--level8", description = "More players, against level 8.")
  private int deep;

  @Option(names = "--seconds", description = "How long to hold each number of players.")
  private int seconds = 60;

  @Option(names = "--ramp", description = "Then add so many at a time, until a target is missed.")
  private int ramp;

  @Option(names = "--up-to", description = "Where the ramp gives up.")
  private int upTo = 3000;

  @Option(names = "--join-seconds", description = "How long the players may take to connect.")
  private int joinSeconds = 90;

  @Option(names = "--launcher", description = "The program to serve with.")
  private Path launcher = Path.of("bin", "gomoku");

  @Option(names = "--keep", description = "Keep the server's folder and log.")
  private boolean keep;

  @Override
  public Integer call() throws IOException, InterruptedException, RecordException {
    if (players < 1
        || seconds < 1
        || deep < 0
        || ramp < 0
        || ramp % 5 != 0
        || (ramp > 0 && players % 5 != 0)) {
      throw new ParameterException(
          spec.commandLine(), "Give positive numbers, and with --ramp multiples of five.");
    }
    PrintWriter out = spec.commandLine().getOut();
    Path home = Files.createTempDirectory("gomoku-load");
    int most = ramp == 0 ? players : Math.max(players, upTo);
    Tally tally = new Tally();
    ServerProcess server = new ServerProcess(launcher, home, most + deep);
    try (Crowd crowd = new Crowd(server.port(), tally)) {
      boolean held;
      long unanswered;
      try (server) {
        held = climb(new Stage(server, crowd, tally, out), most);
        unanswered = crowd.stop();
      }
      boolean whole = audit(home, crowd, out);
      out.println("Keys never answered: " + unanswered);
      return whole && unanswered == 0 && (held || ramp > 0) ? 0 : 1;
    } finally {
      tidy(home, out);
    }
  }

  private boolean climb(Stage stage, int most) throws IOException, InterruptedException {
    for (int count = players; count <= most; count += Math.max(1, ramp)) {
      stage.out().println(count + " players and " + deep + " at level 8, for " + seconds + " s");
      if (!stage.crowd().growTo(count, deep, joinSeconds)) {
        stage
            .out()
            .println(
                "Falls short at "
                    + count
                    + " players: only "
                    + stage.crowd().bots().size()
                    + " got in");
        return false;
      }
      stage
          .out()
          .println(
              "  all in, after "
                  + stage.server().processorTime().toSeconds()
                  + " s of the server's processor time");
      // New players take one turn to start, and those in the lobby another to pair up.
      Thread.sleep(2 * Bot.PACE_MILLIS);
      List<String> misses = stage.hold(count, seconds);
      if (!misses.isEmpty()) {
        stage.out().println("Falls short at " + count + " players: " + String.join(", ", misses));
        return false;
      }
      stage.out().println("Holds " + count + " players.");
    }
    return true;
  }

  private static boolean audit(Path home, Crowd crowd, PrintWriter out)
      throws IOException, RecordException {
    Audit audit = new Audit(home);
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
