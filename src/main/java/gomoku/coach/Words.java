package gomoku.coach;

import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import java.util.List;
import java.util.Locale;

/** Points and counts as they stand in a sentence. */
final class Words {
  private Words() {}

  static String point(Point point) {
    return point.toString().toUpperCase(Locale.ROOT);
  }

  static String move(Move move) {
    return move.point() == null ? "pass" : point(move.point());
  }

  /** A refusal of a point starts with its name, which wants a capital like any sentence. */
  static String refusal(Refusal refusal) {
    String reason = refusal.reason();
    return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
  }

  /** Returns "G11", "G11 or K7", or "G11, I9 or K7". */
  static String anyOf(List<Point> points) {
    List<String> names = points.stream().map(Words::point).toList();
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
  }

  /** Players count a win in the winner's own moves: 5 plies are "3 moves". */
  static String moves(int plies) {
    int moves = (Math.abs(plies) + 1) / 2;
    return moves + (moves == 1 ? " move" : " moves");
  }
}
