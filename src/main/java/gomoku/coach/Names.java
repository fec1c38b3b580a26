package gomoku.coach;

import gomoku.rules.Stone;
import org.jspecify.annotations.Nullable;

/**
 * What each side is called in a sentence.
 *
 * @param you the side that is spoken to, not spoken of; null if neither is
 */
public record Names(String x, String o, @Nullable Stone you) {
  public static final String YOU = "You";
  public static final Names STONES = new Names("x", "o", null);

  /** Speaks to one side, and names the other. */
  public static Names against(Stone you, String opponent) {
    return you == Stone.X ? new Names(YOU, opponent, you) : new Names(opponent, YOU, you);
  }

  /** To start a sentence. */
  public String of(Stone side) {
    return side == Stone.X ? x : o;
  }

  /** Inside a sentence. */
  public String within(Stone side) {
    return side == you ? "you" : of(side);
  }

  /** "You have" or "Fox has". */
  public String has(Stone side) {
    return of(side) + (side == you ? " have" : " has");
  }

  /** "You were" or "Fox was". */
  public String was(Stone side) {
    return of(side) + (side == you ? " were" : " was");
  }

  /** "You win" or "Fox wins". */
  public String does(Stone side, String verb) {
    return of(side) + " " + verb + (side == you ? "" : "s");
  }

  /** "your" or "Fox's". */
  public String whose(Stone side) {
    return side == you ? "your" : of(side) + "'s";
  }

  /** "Your" or "Fox's". */
  public String whoseAtStart(Stone side) {
    return side == you ? "Your" : whose(side);
  }
}
