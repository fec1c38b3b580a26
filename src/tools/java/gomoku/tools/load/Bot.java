package gomoku.tools.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gomoku.tools.load.Tally.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One player at a terminal, who times each key until the screen shows its effect. The server's
 * output is written to it. A subclass's steps run under its lock.
 */
abstract class Bot extends OutputStream {
  static final long PACE_MILLIS = 5000;
  static final long KEY_MILLIS = 120;
  static final String UP = "\033[A";
  static final String DOWN = "\033[B";
  static final String RIGHT = "\033[C";
  static final String LEFT = "\033[D";

  private static final long LOOK_MILLIS = 250;
  private static final long STUCK_NANOS = 30_000_000_000L;

  /** What any bot is given. All share the tally and the timer. */
  record Context(Tally tally, ScheduledExecutorService timer, long seed) {}

  /** A key that has been sent, and how to tell that the screen has answered it. */
  private record Awaited(long sent, Kind kind, BooleanSupplier shown, Runnable then) {}

  final ScreenCopy screen = new ScreenCopy();
  final SplittableRandom random;
  final Tally tally;
  private final ScheduledExecutorService timer;
  private final String flags;
  private OutputStream keyboard = OutputStream.nullOutputStream();
  private @Nullable Awaited awaited;
  private long lastProgress;
  private boolean stopped;

  Bot(Context context, String flags) {
    this.tally = context.tally();
    this.timer = context.timer();
    this.random = new SplittableRandom(context.seed());
    this.flags = flags;
  }

  /** Looks at the screen, and takes or schedules a step. */
  abstract void look();

  void screenChanged(long now) {}

  /** Returns every stone that it has sent. */
  List<Placement> placed() {
    return List.of();
  }

  /** What follows the host on its ssh command line. */
  String flags() {
    return flags;
  }

  synchronized void start(OutputStream input) {
    keyboard = input;
    noteProgress();
    later(random.nextLong(PACE_MILLIS), this::look);
  }

  synchronized void stop() {
    stopped = true;
  }

  synchronized boolean isWaitingForAKey() {
    return awaited != null;
  }

  /** Returns the screen of a bot that has got nowhere for half a minute. */
  synchronized @Nullable String stuckAt() {
    return System.nanoTime() - lastProgress > STUCK_NANOS ? screen.toString() : null;
  }

  @Override
  public void write(int next) {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) {
    for (int index = start; index < start + length; index++) {
      screen.accept((char) (bytes[index] & 0xff));
    }
    long now = System.nanoTime();
    Awaited key = awaited;
    if (key != null && key.shown().getAsBoolean()) {
      awaited = null;
      tally.add(key.kind(), now - key.sent());
      key.then().run();
    }
    screenChanged(now);
  }

  void noteProgress() {
    lastProgress = System.nanoTime();
  }

  void lookAgain() {
    later(LOOK_MILLIS, this::look);
  }

  void press(String keys, Kind kind, BooleanSupplier shown, Runnable then) {
    awaited = new Awaited(System.nanoTime(), kind, shown, then);
    send(keys);
  }

  void send(String keys) {
    // Outside this bot's lock, which the connection's own thread takes to deliver output.
    OutputStream input = keyboard;
    timer.execute(
        () -> {
          try {
            input.write(keys.getBytes(US_ASCII));
            input.flush();
          } catch (IOException closed) {
            // The key stays unanswered, and the report counts it.
            stop();
          }
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A bot that fails is reported as stuck.
  void later(long millis, Runnable step) {
    long due = System.nanoTime() + MILLISECONDS.toNanos(Math.max(0, millis));
    Runnable guarded =
        () -> {
          tally.add(Kind.BOT_DELAY, System.nanoTime() - due);
          synchronized (this) {
            if (!stopped) {
              step.run();
            }
          }
        };
    timer.schedule(guarded, millis, MILLISECONDS);
  }
}
