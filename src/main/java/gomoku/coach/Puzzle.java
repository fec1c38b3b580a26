package gomoku.coach;

import gomoku.rules.Game;

/**
 * A position in which the side to move is proved to win.
 *
 * @param id from 1 for a shipped puzzle, and from {@link #FIRST_OWN} for the player's own
 * @param winIn plies up to and including the five
 */
public record Puzzle(int id, Game game, int winIn) {
  /** The id of the first puzzle that comes from the player's own games. */
  public static final int FIRST_OWN = 1001;

  /** The longest win, in plies, that a player is fairly expected to have seen. */
  static final int LONGEST_OWN = 11;

  /** Returns what is asked: "x to play and win in 3 moves." */
  public String task() {
    return game.toMove() + " to play and win in " + Phrases.moves(winIn) + ".";
  }

  /** Returns whether it comes from one of the player's own games. */
  public boolean isOwn() {
    return id >= FIRST_OWN;
  }

  /** Returns its line in a list. */
  public String summary(boolean solved) {
    return "%4d  %-8s  win in %-8s  %-5s  %-9s  %s%s"
        .formatted(
            id,
            grade(),
            Phrases.moves(winIn),
            game.size() + "x" + game.size(),
            game.rule(),
            isOwn() ? "from your game  " : "",
            solved ? "solved" : "")
        .stripTrailing();
  }

  /** Returns how hard it is, in one word. */
  public String grade() {
    return switch ((winIn + 1) / 2) {
      case 1, 2 -> "beginner";
      case 3 -> "easy";
      case 4, 5 -> "medium";
      case 6, 7 -> "hard";
      default -> "expert";
    };
  }
}
