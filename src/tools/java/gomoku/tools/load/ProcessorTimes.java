package gomoku.tools.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Where the machine's processor time has gone, in milliseconds.
 *
 * @param idle of all the cores together, waiting for the disk or for nothing
 */
record ProcessorTimes(long server, long bots, long idle) {
  private static final long MILLIS_A_TICK = 10;

  static ProcessorTimes read(ProcessHandle server) throws IOException {
    // The first line is "cpu user nice system idle iowait ...".
    String[] ticks = Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +", -1);
    return new ProcessorTimes(
        millis(server),
        millis(ProcessHandle.current()),
        MILLIS_A_TICK * (Long.parseLong(ticks[4]) + Long.parseLong(ticks[5])));
  }

  ProcessorTimes since(ProcessorTimes earlier) {
    return new ProcessorTimes(server - earlier.server, bots - earlier.bots, idle - earlier.idle);
  }

  private static long millis(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }
}
