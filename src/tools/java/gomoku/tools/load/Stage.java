package gomoku.tools.load;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Holds one number of players for a time, prints what was measured, and judges it. */
record Stage(ServerProcess server, Crowd crowd, Tally tally, PrintWriter out) {
  private static final double MAX_RESIDENT = 1000;
  private static final double MAX_P95 = 50;

  /** A server that is quick only because its players are kept from moving has not held them. */
  private static final double MIN_PACE = 0.9;

  private static final int ROWS = 20;

  /** Returns the targets that were missed. */
  List<String> hold(int players, int seconds) throws IOException, InterruptedException {
    int keysBefore = tally.keys().count();
    int stonesBefore = tally.stones().count();
    int repliesBefore = tally.replies().count();
    int deepKeysBefore = tally.deepKeys().count();
    int deepRepliesBefore = tally.deepReplies().count();
    Duration processorBefore = server.processorTime();
    Duration botsBefore = ownProcessorTime();
    long began = System.nanoTime();
    String memory = watch(seconds, began);
    double elapsed = (System.nanoTime() - began) / 1e9;
    double processor = server.processorTime().minus(processorBefore).toMillis();
    double bots = ownProcessorTime().minus(botsBefore).toMillis();
    Timings.Sample keys = tally.keys().since(keysBefore);
    Timings.Sample stones = tally.stones().since(stonesBefore);
    Timings.Sample deepKeys = tally.deepKeys().since(deepKeysBefore);
    double pace = stones.count() / (players * elapsed * 1000 / Bot.PACE_MILLIS);

    print("  key to redraw       %s", keys);
    print("    placing a stone   %s", stones);
    print("  levels 1-3 reply    %s", tally.replies().since(repliesBefore));
    if (deepKeys.count() > 0) {
      print("  level 8: own keys   %s", deepKeys);
      print("  level 8: reply      %s", tally.deepReplies().since(deepRepliesBefore));
    }
    print("  moves               %.0f%% of one every five seconds", 100 * pace);
    print(
        "  server processor    %.0f%% of a core, %.2f ms a key with all its work",
        processor / elapsed / 10, processor / (keys.count() + deepKeys.count()));
    print("  bots' processor     %.0f%% of a core", bots / elapsed / 10);
    print("%s, %.0f MB at the end", memory, server.liveHeap());
    return misses(keys, pace);
  }

  /** Prints a row now and then, and returns the lines on memory. */
  private String watch(int seconds, long began) throws IOException, InterruptedException {
    int step = Math.max(5, seconds / ROWS);
    // Games are all young at the start, so growth is counted from a fifth of the way in.
    double settled = Double.NaN;
    double settledHeap = Double.NaN;
    for (int second = 0; second < seconds; ) {
      int keysBefore = tally.keys().count();
      second = Math.min(seconds, second + step);
      Thread.sleep(Math.max(0, second * 1000L - (System.nanoTime() - began) / 1_000_000));
      print("  %4d s  %4.0f MB  %s", second, server.resident(), tally.keys().since(keysBefore));
      if (Double.isNaN(settled) && second >= seconds / 5) {
        settled = server.resident();
        settledHeap = server.liveHeap();
      }
    }
    return String.format(
        Locale.ROOT,
        "  resident            %.0f MB a fifth of the way in, %.0f MB at the end, %.0f MB at the peak%n"
            + "  live heap           %.0f MB a fifth of the way in",
        settled,
        server.resident(),
        server.peakResident(),
        settledHeap);
  }

  private List<String> misses(Timings.Sample keys, double pace) throws IOException {
    List<String> misses = new ArrayList<>();
    if (keys.count() == 0 || keys.percentile(95) > MAX_P95) {
      misses.add("p95 over 50 ms");
    }
    if (server.peakResident() > MAX_RESIDENT) {
      misses.add("resident over 1 GB");
    }
    if (pace < MIN_PACE) {
      misses.add("under 90% of the moves");
    }
    List<String> stuck =
        crowd.bots().values().stream().map(Bot::stuckAt).filter(Objects::nonNull).toList();
    if (!stuck.isEmpty()) {
      misses.add(stuck.size() + " players unable to move");
      print("The first player who could not move sees:%n%s", stuck.get(0));
    }
    return misses;
  }

  private static Duration ownProcessorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void print(String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
  }
}
