package gomoku.coach;

import gomoku.rules.Stone;
import org.jspecify.annotations.Nullable;

/**
 * What the coach calls each side.
 *
 * @param you the side that is spoken to, not spoken of; null if neither is
 */
public record Names(String x, String o, @Nullable Stone you) {
  /** The name of the side that is spoken to. */
  public static final String YOU = "You";

  /** Calls the sides by their stones. */
  public static final Names STONES = new Names("x", "o", null);

  /** Speaks to one side, and names the other. */
  public static Names against(Stone you, String opponent) {
    return you == Stone.X ? new Names(YOU, opponent, you) : new Names(opponent, YOU, you);
  }

  /** Returns a side's name, to start a sentence. */
  public String of(Stone side) {
    return side == Stone.X ? x : o;
  }

  /** Returns a side's name, inside a sentence. */
  String within(Stone side) {
    return isYou(side) ? "you" : of(side);
  }

  /** Returns "You have" or "Fox has". */
  String has(Stone side) {
    return of(side) + (isYou(side) ? " have" : " has");
  }

  /** Returns "your" or "Fox's". */
  String whose(Stone side) {
    return isYou(side) ? "your" : of(side) + "'s";
  }

  private boolean isYou(Stone side) {
    return side == you;
  }
}
