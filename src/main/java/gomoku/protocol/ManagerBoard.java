package gomoku.protocol;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The stones as the manager tells them: ours and theirs, with no word of who is x. */
final class ManagerBoard {
  private static final Pattern POINT = Pattern.compile("([0-9]{1,4})\\s*,\\s*([0-9]{1,4})");
  private static final String STONE_FORM =
      "write a stone as x,y,1 (mine) or x,y,2 (the opponent's)";

  private final int size;

  /** In the order given, and true for ours. */
  private final Map<Point, Boolean> stones = new LinkedHashMap<>();

  /** The stones were listed, with "ours" for the side to move, and we have not moved since. */
  private boolean listed;

  ManagerBoard(int size) {
    this.size = size;
  }

  /** Reads the {@code x,y,owner} lines of a BOARD. */
  static ManagerBoard parse(int size, List<String> lines) throws ManagerCommandException {
    ManagerBoard board = new ManagerBoard(size);
    for (String line : lines) {
      if (!line.endsWith(",1") && !line.endsWith(",2")) {
        throw new ManagerCommandException(STONE_FORM);
      }
      String point = line.substring(0, line.length() - 2);
      if (!point.contains(",")) {
        throw new ManagerCommandException(STONE_FORM);
      }
      board.place(board.point(point), line.endsWith("1"));
    }
    board.listed = true;
    return board;
  }

  static ManagerBoard alternating(int size, List<Point> moves, boolean firstIsOurs)
      throws ManagerCommandException {
    ManagerBoard board = new ManagerBoard(size);
    for (Point move : moves) {
      board.place(move, firstIsOurs == (board.count() % 2 == 0));
    }
    return board;
  }

  int count() {
    return stones.size();
  }

  int size() {
    return size;
  }

  /** Reads {@code x,y}, where row 0 is the top. */
  Point point(String text) throws ManagerCommandException {
    Matcher numbers = POINT.matcher(text);
    if (!numbers.matches()) {
      throw new ManagerCommandException("write a point as x,y");
    }
    int column = Integer.parseInt(numbers.group(1));
    int fromTop = Integer.parseInt(numbers.group(2));
    if (column >= size || fromTop >= size) {
      throw new ManagerCommandException(
          column + "," + fromTop + " is off the board; use 0 to " + (size - 1));
    }
    return new Point(column, size - 1 - fromTop);
  }

  String name(Point point) {
    return point.column() + "," + fromTop(point);
  }

  int fromTop(Point point) {
    return size - 1 - point.row();
  }

  /** Leaves this board as it is. If they move from a listed position, "ours" in it were theirs. */
  ManagerBoard afterTheirMove(Point point) throws ManagerCommandException {
    ManagerBoard after = new ManagerBoard(size);
    stones.forEach((stone, ours) -> after.stones.put(stone, ours != listed));
    after.place(point, false);
    return after;
  }

  void placeOurs(Point point) throws ManagerCommandException {
    place(point, true);
    listed = false;
  }

  /** The points forbidden to the side to move, which after a move of ours is the opponent. */
  List<Point> forbidden(Rule rule) {
    ManagerBoard movers = new ManagerBoard(size);
    stones.forEach((stone, ours) -> movers.stones.put(stone, ours == listed));
    return movers.game(rule).forbidden();
  }

  private void place(Point point, boolean ours) throws ManagerCommandException {
    if (stones.putIfAbsent(point, ours) != null) {
      throw new ManagerCommandException(name(point) + " is taken");
    }
  }

  void lift(Point point) throws ManagerCommandException {
    if (stones.remove(point) == null) {
      throw new ManagerCommandException("there is no stone at " + name(point));
    }
  }

  /** The game with us to move: as moves if the stones alternate, and otherwise as a setup. */
  Game game(Rule rule) {
    Stone us = ourSide();
    Game replay = Game.start(size, rule);
    Board board = Board.empty(size);
    for (Map.Entry<Point, Boolean> stone : stones.entrySet()) {
      Stone side = stone.getValue() ? us : us.opponent();
      board = board.with(stone.getKey(), side);
      if (replay.toMove() == side && replay.play(stone.getKey()) instanceof Game next) {
        replay = next;
      }
    }
    return replay.toMove() == us && replay.board().equals(board)
        ? replay
        : Game.setUp(board, rule, us);
  }

  private Stone ourSide() {
    long ours = stones.values().stream().filter(Boolean::booleanValue).count();
    return 2 * ours >= stones.size() ? Stone.X : Stone.O;
  }
}
