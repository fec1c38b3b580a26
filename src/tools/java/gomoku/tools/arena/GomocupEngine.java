package gomoku.tools.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any program that speaks the Gomocup protocol. Its settings are sent as INFO lines. */
final class GomocupEngine implements Contestant {
  private static final Pattern MOVE = Pattern.compile("([0-9]{1,2}),([0-9]{1,2})");
  private static final Pattern CHATTER = Pattern.compile("(MESSAGE|DEBUG) .*|");
  private static final long PATIENCE_MILLIS = 20_000;
  private static final long ECHO_MILLIS = 5;

  private final Process process;
  private final Writer input;
  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final int turnMillis;
  private final Semaphore echoes = new Semaphore(0);
  private volatile String about = "";
  private boolean hasBoard;

  GomocupEngine(String command, Map<String, String> extras, int turnMillis) throws IOException {
    this.turnMillis = turnMillis;
    settings.put("timeout_turn", Integer.toString(turnMillis));
    settings.put("timeout_match", "100000000");
    settings.put("max_memory", Integer.toString(350 << 20));
    settings.putAll(extras);
    process = new ProcessBuilder(command.split(" +")).redirectErrorStream(true).start();
    input = process.outputWriter(UTF_8);
    Thread listener = new Thread(this::listen, "arena-listener");
    listener.setDaemon(true);
    listener.start();
    about = ask("ABOUT\n");
  }

  @Override
  public void start(Game opening) throws IOException {
    awaitAttention();
    String reply = ask("START " + opening.size() + "\n");
    if (!reply.equals("OK")) {
      throw new IOException("it answered START with " + reply);
    }
    int rule =
        switch (opening.rule()) {
          case FREESTYLE -> 0;
          case STANDARD -> 1;
          case RENJU -> 4;
          case CARO6 -> 8;
          case CARO -> 9;
        };
    input.write("INFO rule " + rule + "\n");
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      input.write("INFO " + setting.getKey() + " " + setting.getValue() + "\n");
    }
    awaitAttention();
    hasBoard = false;
  }

  @Override
  public Reply move(Game game) throws IOException {
    StringBuilder request = new StringBuilder("INFO time_left 100000000\n");
    if (hasBoard) {
      request.append("TURN ").append(name(game.lastMove().orElseThrow())).append('\n');
    } else {
      request.append("BOARD\n");
      for (Move move : game.moves()) {
        request.append(name(move)).append(move.side() == game.toMove() ? ",1\n" : ",2\n");
      }
      request.append("DONE\n");
    }
    hasBoard = true;
    awaitAttention();
    long start = System.nanoTime();
    String reply = ask(request.toString());
    double millis = (System.nanoTime() - start) / 1e6;
    Matcher move = MOVE.matcher(reply);
    if (!move.matches()) {
      throw new IOException("it answered " + reply);
    }
    Point point = new Point(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2)));
    return new Reply(point, millis);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  /**
   * Some engines drop a command that comes straight after their move, so ask until one is heard.
   */
  private void awaitAttention() throws IOException {
    echoes.drainPermits();
    try {
      for (long waited = 0; waited < PATIENCE_MILLIS; waited += ECHO_MILLIS) {
        input.write("ABOUT\n");
        input.flush();
        if (echoes.tryAcquire(ECHO_MILLIS, MILLISECONDS)) {
          return;
        }
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    throw new IOException("it does not answer ABOUT");
  }

  private String ask(String request) throws IOException {
    input.write(request);
    input.flush();
    try {
      return Objects.requireNonNullElse(
          replies.poll(turnMillis + PATIENCE_MILLIS, MILLISECONDS), "nothing");
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  private void listen() {
    try {
      process
          .inputReader(UTF_8)
          .lines()
          .map(String::strip)
          .filter(CHATTER.asMatchPredicate().negate())
          .forEach(this::hear);
      replies.add("by exiting");
    } catch (UncheckedIOException closed) {
      replies.add("by closing its output");
    }
  }

  private void hear(String line) {
    if (line.equals(about)) {
      echoes.release();
    } else {
      replies.add(line);
    }
  }

  private static String name(Move move) {
    Point point = Objects.requireNonNull(move.point());
    return point.column() + "," + point.row();
  }
}
