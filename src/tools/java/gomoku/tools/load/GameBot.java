package gomoku.tools.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gomoku.rules.Board;
import gomoku.rules.Direction;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.tools.load.Tally.Kind;
import gomoku.ui.command.Context;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every five seconds it walks the cursor to a point, key by key, and places a stone. */
class GameBot extends Bot {
  private static final Direction[] DIRECTIONS = Direction.values();

  /** Whom a bot plays, and where its times are counted. */
  enum Opponent {
    EASY_LEVEL(Kind.GAME_KEY, Kind.STONE, Kind.EASY_REPLY),
    LEVEL_EIGHT(Kind.LEVEL_EIGHT_KEY, Kind.LEVEL_EIGHT_KEY, Kind.LEVEL_EIGHT_REPLY),
    ANOTHER_BOT(Kind.GAME_KEY, Kind.STONE, null),
    IN_THE_SWISS(Kind.SWISS_KEY, Kind.SWISS_STONE, null);

    private final Kind key;
    private final Kind stone;
    private final @Nullable Kind reply;

    Opponent(Kind key, Kind stone, @Nullable Kind reply) {
      this.key = key;
      this.stone = stone;
      this.reply = reply;
    }
  }

  private final Opponent opponent;
  private final List<Placement> placed = new ArrayList<>();
  private long nextTurn = Long.MIN_VALUE;
  private long stoneSent;
  private boolean awaitsReply;

  GameBot(Context context, String flags, Opponent opponent) {
    super(context, flags);
    this.opponent = opponent;
  }

  @Override
  synchronized List<Placement> placed() {
    return List.copyOf(placed);
  }

  @Override
  void look() {
    Point cursor = screen.cursor();
    if (cursor == null) {
      findAGame();
    } else if (isMyTurn()) {
      long pace = MILLISECONDS.toNanos(PACE_MILLIS);
      long now = System.nanoTime();
      // A turn that came late is made up for, but only one.
      nextTurn = (nextTurn == Long.MIN_VALUE ? now : Math.max(nextTurn, now - pace)) + pace;
      walk(cursor, choose(screen.board(), cursor));
    } else {
      lookAgain();
    }
  }

  @Override
  void screenChanged(long now) {
    if (awaitsReply && opponent.reply != null && isMyTurn()) {
      tally.add(opponent.reply, now - stoneSent);
      awaitsReply = false;
    }
  }

  /** Takes the next step when no game is being played on the screen. */
  void findAGame() {
    if (screen.showsBoard()) {
      playAgain();
    } else if (screen.showsLobby() && !screen.shows("Waiting for")) {
      press(
          "p",
          opponent.key,
          () -> screen.showsBoard() || screen.shows("Waiting for"),
          this::lookAgain);
    } else {
      lookAgain();
    }
  }

  private boolean isMyTurn() {
    return screen.shows("Your move");
  }

  private void playAgain() {
    awaitsReply = false;
    if (opponent != Opponent.ANOTHER_BOT) {
      press("n", opponent.key, () -> screen.cursor() != null, this::lookAgain);
    } else if (screen.shows("You asked for")) {
      lookAgain();
    } else {
      press(
          "y",
          opponent.key,
          () -> screen.shows("You asked for") || screen.cursor() != null,
          this::lookAgain);
    }
  }

  private void walk(Point from, Point to) {
    if (from.equals(to)) {
      placed.add(Placement.on(screen.board(), to));
      stoneSent = System.nanoTime();
      press(" ", opponent.stone, () -> screen.stoneAt(to) != null, this::rest);
      return;
    }
    int across = Integer.signum(to.column() - from.column());
    int up = across == 0 ? Integer.signum(to.row() - from.row()) : 0;
    Point next = new Point(from.column() + across, from.row() + up);
    press(
        across > 0 ? RIGHT : across < 0 ? LEFT : up > 0 ? UP : DOWN,
        opponent.key,
        () -> screen.hasCursorAt(next),
        () -> later(KEY_MILLIS, () -> walk(next, to)));
  }

  private void rest() {
    awaitsReply = true;
    noteProgress();
    later((nextTurn - System.nanoTime()) / 1_000_000, this::look);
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
}
