package gomoku.tools.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gomoku.rules.Board;
import gomoku.rules.Direction;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One player at a terminal. Every five seconds it walks the cursor to a point, key by key, and
 * places a stone. The server's output is written to it.
 */
final class Bot extends OutputStream {
  static final long PACE_MILLIS = 5000;

  private static final Direction[] DIRECTIONS = Direction.values();
  private static final long KEY_MILLIS = 120;
  private static final long GLANCE_MILLIS = 250;
  private static final long STUCK_NANOS = 30_000_000_000L;

  /** Whom a bot plays. */
  enum Rival {
    EASY_LEVEL,
    LEVEL_EIGHT,
    ANOTHER_BOT
  }

  /** A key that has been sent, and how to tell that the screen has answered it. */
  private record Awaited(long sent, BooleanSupplier shown, Runnable then, boolean isStone) {}

  private final Rival rival;
  private final Tally tally;
  private final ScheduledExecutorService timer;
  private final SplittableRandom random;
  private final Glass glass = new Glass();
  private final List<Placement> placed = new ArrayList<>();
  private OutputStream keyboard = OutputStream.nullOutputStream();
  private @Nullable Awaited awaited;
  private long lastMove;
  private long replyAwaitedSince;
  private long nextTurn;
  private boolean started;
  private boolean stopped;

  Bot(Rival rival, Tally tally, ScheduledExecutorService timer, long seed) {
    this.rival = rival;
    this.tally = tally;
    this.timer = timer;
    this.random = new SplittableRandom(seed);
  }

  synchronized void connect(OutputStream input) {
    keyboard = input;
  }

  /** Begins to play, unless it already has. */
  synchronized void start() {
    if (started) {
      return;
    }
    started = true;
    lastMove = System.nanoTime();
    long delay = random.nextLong(PACE_MILLIS);
    nextTurn = System.nanoTime() + MILLISECONDS.toNanos(delay);
    later(delay, this::look);
  }

  synchronized void stop() {
    stopped = true;
  }

  synchronized boolean isWaitingForAKey() {
    return awaited != null;
  }

  /** Returns the screen of a bot that has not been able to move for half a minute. */
  synchronized @Nullable String stuckAt() {
    return System.nanoTime() - lastMove > STUCK_NANOS ? glass.toString() : null;
  }

  /** Returns every stone that it has sent. */
  synchronized List<Placement> placed() {
    return List.copyOf(placed);
  }

  @Override
  public void write(int next) {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) {
    for (int index = start; index < start + length; index++) {
      glass.accept((char) (bytes[index] & 0xff));
    }
    long now = System.nanoTime();
    boolean deep = rival == Rival.LEVEL_EIGHT;
    Awaited key = awaited;
    if (key != null && key.shown().getAsBoolean()) {
      awaited = null;
      (deep ? tally.deepKeys() : tally.keys()).add(now - key.sent());
      if (key.isStone() && !deep) {
        tally.stones().add(now - key.sent());
      }
      replyAwaitedSince = key.isStone() && rival != Rival.ANOTHER_BOT ? key.sent() : 0;
      key.then().run();
    }
    if (replyAwaitedSince != 0 && isMyTurn()) {
      (deep ? tally.deepReplies() : tally.replies()).add(now - replyAwaitedSince);
      replyAwaitedSince = 0;
    }
  }

  private boolean isMyTurn() {
    return glass.shows("Your move");
  }

  private void look() {
    Point cursor = glass.cursor();
    if (cursor != null && isMyTurn()) {
      nextTurn = Math.max(nextTurn, System.nanoTime() - MILLISECONDS.toNanos(PACE_MILLIS));
      nextTurn += MILLISECONDS.toNanos(PACE_MILLIS);
      walk(cursor, choose(glass.board(), cursor));
      return;
    }
    if (cursor == null && glass.showsBoard()) {
      playAgain();
    } else if (glass.shows("Play anyone now") && !glass.shows("Waiting for")) {
      press("p", () -> glass.showsBoard() || glass.shows("Waiting for"), false, this::glanceAgain);
    } else {
      glanceAgain();
    }
  }

  private void playAgain() {
    if (rival != Rival.ANOTHER_BOT) {
      press("n", () -> glass.cursor() != null, false, this::glanceAgain);
    } else if (glass.shows("You asked for")) {
      glanceAgain();
    } else {
      press(
          "r",
          () -> glass.shows("You asked for") || glass.cursor() != null,
          false,
          this::glanceAgain);
    }
  }

  private void glanceAgain() {
    later(GLANCE_MILLIS, this::look);
  }

  private void walk(Point from, Point to) {
    if (from.equals(to)) {
      placed.add(Placement.on(glass.board(), to));
      press(" ", () -> glass.stoneAt(to) != null, true, this::rest);
      return;
    }
    int across = Integer.signum(to.column() - from.column());
    int up = across == 0 ? Integer.signum(to.row() - from.row()) : 0;
    Point next = new Point(from.column() + across, from.row() + up);
    String arrow = across > 0 ? "C" : across < 0 ? "D" : up > 0 ? "A" : "B";
    press(
        "\033[" + arrow,
        () -> glass.hasCursorAt(next),
        false,
        () -> later(KEY_MILLIS, () -> walk(next, to)));
  }

  private void rest() {
    lastMove = System.nanoTime();
    later((nextTurn - lastMove) / 1_000_000, this::look);
  }

  /** Plays like a hasty beginner: on the longest line of either side, and not too far away. */
  private Point choose(Board board, Point cursor) {
    Point best = cursor;
    double bestWorth = Double.NEGATIVE_INFINITY;
    for (Point point : board.emptyPoints()) {
      double worth = 3 * random.nextDouble() - point.distance(cursor);
      for (Direction direction : DIRECTIONS) {
        worth += worthOfLines(board, point, direction);
      }
      if (worth > bestWorth) {
        best = point;
        bestWorth = worth;
      }
    }
    return best;
  }

  /** For each side, a half, tripled for every stone of its that the point would join. */
  private static double worthOfLines(Board board, Point point, Direction direction) {
    double x = 0.5;
    double o = 0.5;
    for (int way = -1; way <= 1; way += 2) {
      Stone side = board.at(point.step(direction, way));
      for (int far = way;
          side != null && board.at(point.step(direction, far)) == side;
          far += way) {
        x *= side == Stone.X ? 3 : 1;
        o *= side == Stone.O ? 3 : 1;
      }
    }
    return x + o;
  }

  private void press(String key, BooleanSupplier shown, boolean isStone, Runnable then) {
    awaited = new Awaited(System.nanoTime(), shown, then, isStone);
    // Outside this bot's lock, which the connection's own thread takes to deliver output.
    OutputStream input = keyboard;
    timer.execute(
        () -> {
          try {
            input.write(key.getBytes(US_ASCII));
            input.flush();
          } catch (IOException closed) {
            // The key stays unanswered, and the report counts it.
            stop();
          }
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A bot that fails is reported as stuck.
  private void later(long millis, Runnable step) {
    Runnable guarded =
        () -> {
          synchronized (this) {
            if (!stopped) {
              step.run();
            }
          }
        };
    timer.schedule(guarded, millis, MILLISECONDS);
  }
}
