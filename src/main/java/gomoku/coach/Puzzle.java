package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.List;
import java.util.Locale;

/**
 * A position in which the side to move is proved to win, or to lose unless it finds one of a few
 * moves. The position is kept as a start and moves, since thousands are listed and few are played.
 *
 * @param plies to the five of a win; for a defence, within which every wrong move loses
 * @param answers the quickest wins, or every move that holds. The player's own wins have none, and
 *     their own defences one of perhaps several.
 * @param line a win against the longest defence, or the win that a defence has to stop. For the
 *     player's own defence, the move that they played.
 */
public record Puzzle(
    int id,
    Kind kind,
    int plies,
    int rating,
    List<PuzzleTheme> themes,
    List<Point> answers,
    List<Point> line,
    Game start,
    List<Point> moves) {
  /** Ids from here to {@link #LAST_OWN} are left for puzzles from the player's own games. */
  public static final int FIRST_OWN = 1001;

  public static final int LAST_OWN = 10_000;

  /** The longest win, in plies, that a player is fairly expected to have seen. */
  static final int LONGEST_OWN = 11;

  /** What is asked. */
  public enum Kind {
    WIN,
    DEFEND;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How hard a puzzle is, roughly. */
  public enum Grade {
    BEGINNER,
    EASY,
    MEDIUM,
    HARD,
    EXPERT
  }

  /** A win that the player missed. Its length is all that there is to rate it by. */
  public static Puzzle own(int id, Game game, int plies) {

    return new Puzzle(
        id, Kind.WIN, plies, rating(plies), List.of(), List.of(), List.of(), game, List.of());
  }

  /** A position that the player could have held. */
  public static Puzzle ownDefence(int id, Game game, int plies, Point played, Point better) {
    return new Puzzle(
        id,
        Kind.DEFEND,
        plies,
        rating(plies),
        List.of(),
        List.of(better),
        List.of(played),
        game,
        List.of());
  }

  private static int rating(int plies) {
    return 400 + 100 * Math.min(plies, LONGEST_OWN + 4);
  }

  public Puzzle withId(int newId) {
    return new Puzzle(newId, kind, plies, rating, themes, answers, line, start, moves);
  }

  public Game game() {
    Game game = start;
    for (Point move : moves) {
      game = game.play(move).orElseThrow();
    }
    return game;
  }

  /** By the length of the win that is to be found or stopped. */
  public Grade grade() {
    return switch ((kind == Kind.WIN || isOwn() ? plies + 1 : line.size() + 3) / 2) {
      case 1, 2 -> Grade.BEGINNER;
      case 3 -> Grade.EASY;
      case 4, 5 -> Grade.MEDIUM;
      case 6, 7 -> Grade.HARD;
      default -> Grade.EXPERT;
    };
  }

  public boolean isOwn() {
    return id >= FIRST_OWN && id <= LAST_OWN;
  }
}
