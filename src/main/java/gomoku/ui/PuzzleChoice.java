package gomoku.ui;

import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import org.jspecify.annotations.Nullable;

/**
 * Which puzzles a player has asked for.
 *
 * @param kind null for both
 * @param theme null for any
 * @param first null to let the mode pick it
 */
public record PuzzleChoice(
    Mode mode, Puzzle.@Nullable Kind kind, @Nullable PuzzleTheme theme, @Nullable Puzzle first) {
  public static final PuzzleChoice ANY = of(Mode.RATED);

  /** How the puzzles are picked. */
  public enum Mode {
    RATED,
    DAILY,
    RUSH,
    /** The player's own mistakes that are due. */
    MINE,
    /** A day's share of those, and then the daily puzzle. */
    TODAY,
    /** The few on a theme that make a step of the path. */
    COURSE
  }

  public static PuzzleChoice of(Mode mode) {
    return new PuzzleChoice(mode, null, null, null);
  }

  public static PuzzleChoice of(Puzzle.Kind kind) {
    return new PuzzleChoice(Mode.RATED, kind, null, null);
  }

  public static PuzzleChoice of(PuzzleTheme theme) {
    return new PuzzleChoice(Mode.RATED, null, theme, null);
  }

  public static PuzzleChoice of(Puzzle first) {
    return new PuzzleChoice(Mode.RATED, null, null, first);
  }

  public boolean allows(Puzzle puzzle) {
    return (mode != Mode.MINE || puzzle.isOwn())
        && (kind == null || puzzle.kind() == kind)
        && (theme == null || puzzle.themes().contains(theme));
  }
}
