package gomoku.rules;

import static gomoku.rules.Stone.X;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds x's fouls, straight from the definitions. */
final class Renju {
  private static final int[] BOTH_WAYS = {-1, 1};

  private Renju() {}

  static Optional<Foul> foul(Board before, Point point) {
    if (!isCrowded(before, point) || makesFive(before, point)) {
      return Optional.empty();
    }
    Board board = before.with(point, X);
    int fours = 0;
    List<Direction> lookLikeThrees = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      if (board.run(point, direction, X).size() > 5) {
        return Optional.of(Foul.OVERLINE);
      }
      int foursHere =
          isStraightFour(board, point, direction) ? 1 : fivePoints(board, point, direction);
      fours += foursHere;
      if (foursHere == 0 && !straightFourPoints(board, point, direction).isEmpty()) {
        lookLikeThrees.add(direction);
      }
    }
    if (fours > 1) {
      return Optional.of(Foul.DOUBLE_FOUR);
    }
    // Counting the look-alikes first keeps the recursion to the rare points that need it.
    if (lookLikeThrees.size() > 1
        && lookLikeThrees.stream().filter(line -> isThree(board, point, line)).count() > 1) {
      return Optional.of(Foul.DOUBLE_THREE);
    }
    return Optional.empty();
  }

  /** Spares most points the test: a foul needs two more x on each of two lines, or four on one. */
  private static boolean isCrowded(Board board, Point point) {
    int pairs = 0;
    for (Direction direction : Direction.values()) {
      int near = 0;
      for (int way : BOTH_WAYS) {
        for (int steps = 1; steps <= 4; steps++) {
          Stone stone = board.at(point.step(direction, way * steps));
          if (stone == Stone.O) {
            break;
          }
          near += stone == X ? 1 : 0;
        }
      }
      pairs += near / 2;
    }
    return pairs >= 2;
  }

  /** A three is real only if a stone that is neither a foul nor a five makes it a straight four. */
  private static boolean isThree(Board board, Point point, Direction direction) {
    return straightFourPoints(board, point, direction).stream()
        .anyMatch(next -> !makesFive(board, next) && foul(board, next).isEmpty());
  }

  private static List<Point> straightFourPoints(Board board, Point point, Direction direction) {
    return emptyEnds(board, point, direction).stream()
        .filter(end -> board.run(end, direction, X).size() == 4)
        .filter(end -> isStraightFour(board.with(end, X), point, direction))
        .toList();
  }

  private static boolean isStraightFour(Board board, Point point, Direction direction) {
    return board.run(point, direction, X).size() == 4 && fivePoints(board, point, direction) == 2;
  }

  private static int fivePoints(Board board, Point point, Direction direction) {
    int count = 0;
    for (Point end : emptyEnds(board, point, direction)) {
      if (board.run(end, direction, X).size() == 5) {
        count++;
      }
    }
    return count;
  }

  /** The empty points that touch the run of x through a point. */
  private static List<Point> emptyEnds(Board board, Point point, Direction direction) {
    List<Point> ends = new ArrayList<>();
    for (int way : BOTH_WAYS) {
      Point end = point.step(direction, way);
      while (board.at(end) == X) {
        end = end.step(direction, way);
      }
      if (board.isEmpty(end)) {
        ends.add(end);
      }
    }
    return ends;
  }

  private static boolean makesFive(Board board, Point point) {
    return !Rule.RENJU.winningLine(board, point, X).isEmpty();
  }
}
