package gomoku.book;

import gomoku.record.Annotation;
import gomoku.rules.Move;
import gomoku.rules.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the book has on a position, as the asker has it turned. Every value is for its side to move.
 *
 * @param best the move that the worth rests on, if one is known
 * @param theirs another program's {@link NotedPosition#verdict}, which is never taken as proved
 * @param next the player's own moves first, and then the best
 */
public record BookPosition(
    String comment,
    List<Annotation> marks,
    @Nullable Worth worth,
    @Nullable Point best,
    String theirs,
    List<Next> next) {
  public static final BookPosition UNKNOWN =
      new BookPosition("", List.of(), null, null, "", List.of());

  /**
   * A move of the book. Of those that are one by symmetry, one is given.
   *
   * @param isOwn whether the player put it in from the study board
   */
  public record Next(
      Move move, String label, boolean isOwn, @Nullable Worth worth, String theirs) {}
}
