package gomoku.coach;

import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import java.util.Locale;

/** Points and counts as they stand in a sentence. */
public final class Phrases {
  private Phrases() {}

  /** As people read it: {@code H8}. */
  public static String point(Point point) {
    return point.toString().toUpperCase(Locale.ROOT);
  }

  /** The point of a move, or {@code pass}. */
  public static String move(Move move) {
    return move.point() == null ? "pass" : point(move.point());
  }

  /** Why the rules refuse a move, as a sentence. It starts with the point, if any. */
  public static String refusal(Refusal refusal) {
    String reason = refusal.reason();
    return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
  }

  /** Players count a win in the winner's own moves: 5 plies are "3 moves". */
  public static String moves(int plies) {
    int moves = (Math.abs(plies) + 1) / 2;
    return moves + (moves == 1 ? " move" : " moves");
  }
}
