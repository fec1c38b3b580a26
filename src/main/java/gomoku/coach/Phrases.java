package gomoku.coach;

import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import java.util.List;
import java.util.Locale;

/** Points and counts as they stand in a sentence. */
public final class Phrases {
  private Phrases() {}

  /** Returns a point as people read it: {@code H8}. */
  public static String point(Point point) {
    return point.toString().toUpperCase(Locale.ROOT);
  }

  /** Returns the point of a move, or {@code pass}. */
  public static String move(Move move) {
    return move.point() == null ? "pass" : point(move.point());
  }

  /** Returns why the rules refuse a move, as a sentence. It starts with the point, if any. */
  public static String refusal(Refusal refusal) {
    String reason = refusal.reason();
    return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
  }

  /** Returns "G11", "G11 or K7", or "G11, I9 or K7". */
  static String anyOf(List<Point> points) {
    List<String> names = points.stream().map(Phrases::point).toList();
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
  }

  /** Players count a win in the winner's own moves: 5 plies are "3 moves". */
  static String moves(int plies) {
    int moves = (Math.abs(plies) + 1) / 2;
    return moves + (moves == 1 ? " move" : " moves");
  }
}
