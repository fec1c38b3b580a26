package gomoku.tools.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server of the tool's own, started as a host would start it. Its memory is read from Linux. */
final class ServerProcess implements AutoCloseable {
  private static final Pattern PORT = Pattern.compile("ssh -p (\\d+) ");
  private static final Pattern ROUND = Pattern.compile(" event .* round \\d+");
  private static final Pattern TENURED = Pattern.compile("(?:tenured|OldGen).*used (\\d+)K");

  private final Process process;
  private final Path log;
  private final int port;

  ServerProcess(Path launcher, Path home, int maxPlayers) throws IOException {
    log = home.resolve("serve.log");
    ProcessBuilder builder =
        new ProcessBuilder(
                launcher.toString(), "serve", "--port", "0", "--max-players", "" + maxPlayers)
            .redirectError(log.toFile());
    builder.environment().put("GOMOKU_HOME", home.toString());
    process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    BufferedReader output = process.inputReader(UTF_8);
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      Matcher address = PORT.matcher(line);
      if (address.find()) {
        port = Integer.parseInt(address.group(1));
        return;
      }
    }
    throw new IOException("The server did not start: " + Files.readString(log));
  }

  int port() {
    return port;
  }

  long roundsBegun() throws IOException {
    return ROUND.matcher(Files.readString(log)).results().count();
  }

  /** Returns the resident memory now, in megabytes of 1,000,000 bytes. */
  double resident() throws IOException {
    return status("VmRSS");
  }

  double peakResident() throws IOException {
    return status("VmHWM");
  }

  ProcessorTimes processorTimes() throws IOException {
    return ProcessorTimes.read(process.toHandle());
  }

  /** Returns the megabytes of objects in use. It costs the server one full collection. */
  double liveHeap() throws IOException {
    ask("GC.run");
    Matcher used = TENURED.matcher(ask("GC.heap_info"));
    return used.find() ? Long.parseLong(used.group(1)) * 1024 / 1e6 : Double.NaN;
  }

  /** Kills the server with no warning, so that nothing can be saved on the way out. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private String ask(String command) throws IOException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    Process asking =
        new ProcessBuilder(
                jcmd.toString(), "-J-XX:TieredStopAtLevel=1", "" + process.pid(), command)
            .start();
    return new String(asking.getInputStream().readAllBytes(), UTF_8);
  }

  private double status(String field) throws IOException {
    String status = Files.readString(Path.of("/proc", "" + process.pid(), "status"));
    Matcher kibibytes = Pattern.compile(field + ":\\s+(\\d+)").matcher(status);
    return kibibytes.find() ? Long.parseLong(kibibytes.group(1)) * 1024 / 1e6 : Double.NaN;
  }
}
