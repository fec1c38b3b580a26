package gomoku.tools.load;

import gomoku.tools.load.Tally.Kind;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Holds one roster of players for a time, prints what was measured, and judges it. */
record Measurement(ServerProcess server, Crowd crowd, Tally tally, PrintWriter out) {
  private static final double MAX_RESIDENT = 1000;
  private static final double MAX_P95 = 50;

  /** A server that is quick only because its players are kept from moving has not held them. */
  private static final double MIN_PACE = 0.9;

  private static final int ROWS = 20;

  /** Connects those who are not there yet, and returns whether they all got in. */
  boolean admit(Roster roster, int seconds) throws IOException, InterruptedException {
    print("%s", roster);
    long began = System.nanoTime();
    tally.take();
    if (!crowd.growTo(roster, seconds)) {
      print("Falls short at %d players: only %d got in", roster.players(), crowd.bots().size());
      return false;
    }
    print(
        "  all in, after %.0f s, and %d s of the server's processor time so far",
        secondsSince(began), server.processorTimes().server() / 1000);
    printIfAny("others, meanwhile", keys(tally.take()));
    return true;
  }

  /** Returns whether every target was met. */
  boolean hold(Roster roster, int seconds) throws IOException, InterruptedException {
    ProcessorTimes before = server.processorTimes();
    long began = System.nanoTime();
    Timings times = watch(seconds, began);
    double elapsed = secondsSince(began);
    ProcessorTimes used = server.processorTimes().since(before);
    double due = roster.ordinary() * elapsed * 1000 / Bot.PACE_MILLIS;
    double pace = due == 0 ? 1 : times.of(Kind.STONE).count() / due;
    List<String> misses = misses(roster, times, pace);

    printTimes(times);
    print("  moves               %.0f%% of one every five seconds", 100 * pace);
    if (roster.swiss() > 0) {
      print("  the Swiss           is in round %d", server.roundsBegun());
    }
    print(
        "  server processor    %.0f%% of a core, %.2f ms a key with all its work",
        used.server() / elapsed / 10,
        (double) used.server() / (keys(times).count() + times.of(Kind.LEVEL_EIGHT_KEY).count()));
    print("  bots' processor     %.0f%% of a core", used.bots() / elapsed / 10);
    print("  idle                %.0f%% of a core", used.idle() / elapsed / 10);
    print(
        "  resident            %.0f MB at the end, %.0f MB at the peak",
        server.resident(), server.peakResident());
    print("  live heap           %.0f MB at the end", server.liveHeap());
    if (misses.isEmpty()) {
      print("Quick and small enough at %d players.", roster.players());
    } else {
      print("Falls short at %d players: %s", roster.players(), String.join(", ", misses));
    }
    return misses.isEmpty();
  }

  /** Prints a row now and then, and returns all the times. */
  private Timings watch(int seconds, long began) throws IOException, InterruptedException {
    int step = Math.max(5, seconds / ROWS);
    Timings all = new Timings();
    tally.take();
    for (int second = 0; second < seconds; ) {
      second = Math.min(seconds, second + step);
      Thread.sleep((long) Math.max(0, 1000 * (second - secondsSince(began))));
      Timings row = tally.take();
      all.addAll(row);
      print("  %4d s  %4.0f MB  %s", second, server.resident(), keys(row));
    }
    return all;
  }

  private void printTimes(Timings times) {
    printIfAny("key to redraw", keys(times));
    printIfAny("  placing a stone", times.of(Kind.STONE));
    printIfAny("  in the lobby", times.of(Kind.LOBBY_KEY, Kind.MESSAGE));
    printIfAny("  sending talk", times.of(Kind.MESSAGE));
    printIfAny("  in the Swiss", times.of(Kind.SWISS_KEY, Kind.SWISS_STONE));
    printIfAny("levels 1-3 reply", times.of(Kind.EASY_REPLY));
    printIfAny("level 8: own keys", times.of(Kind.LEVEL_EIGHT_KEY));
    printIfAny("level 8: reply", times.of(Kind.LEVEL_EIGHT_REPLY));
    printIfAny("bots' own delay", times.of(Kind.BOT_DELAY));
  }

  private void printIfAny(String label, Timings.Sample sample) {
    if (sample.count() > 0) {
      print("  %-19s %s", label, sample);
    }
  }

  private List<String> misses(Roster roster, Timings times, double pace) throws IOException {
    List<String> misses = new ArrayList<>();
    if (keys(times).count() == 0 || keys(times).percentile(95) > MAX_P95) {
      misses.add("p95 over 50 ms");
    }
    if (server.peakResident() > MAX_RESIDENT) {
      misses.add("resident over 1 GB");
    }
    if (pace < MIN_PACE) {
      misses.add("under 90% of the moves");
    }
    if (roster.swiss() > 0 && times.of(Kind.SWISS_STONE).count() == 0) {
      misses.add("no move in the Swiss");
    }
    List<String> stuck =
        crowd.bots().values().stream().map(Bot::stuckAt).filter(Objects::nonNull).toList();
    if (!stuck.isEmpty()) {
      misses.add(stuck.size() + " players unable to move");
      print("The first player who could not move sees:%n%s", stuck.get(0));
    }
    return misses;
  }

  /** The keys that are judged: all but those of the players at level 8. */
  private static Timings.Sample keys(Timings times) {
    return times.of(
        Kind.GAME_KEY, Kind.STONE, Kind.LOBBY_KEY, Kind.MESSAGE, Kind.SWISS_KEY, Kind.SWISS_STONE);
  }

  private static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void print(String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
  }
}
