package gomoku.coach;

import gomoku.rules.Refusal;
import org.jspecify.annotations.Nullable;

/** What was wrong with a mistake or a blunder. */
public sealed interface Fault {
  /** A forbidden move, which lost at once. */
  record Forfeit(Refusal refusal) implements Fault {}

  /** A stone of the opening that missed its aim, which its {@link OpeningNote} gives. */
  record InOpening() implements Fault {}

  /**
   * The mover had a forced win.
   *
   * @param allowed the other side's win that followed, if there was one
   */
  record MissedWin(ForcedWin win, @Nullable ForcedWin allowed) implements Fault {}

  /** A three or a four was left standing. */
  record IgnoredLine(BoardThreat threat) implements Fault {}

  /** The other side was preparing this win, and the move did nothing about it. */
  record IgnoredPlan(ForcedWin win) implements Fault {}

  /** The move met one threat, or made one, and this win followed all the same. */
  record AllowedWin(ForcedWin win) implements Fault {}

  /**
   * Nothing is proved, but the other side's chances grew.
   *
   * @param reply null if the other side has no move
   * @param attack its first attacking move in the refutation, where the reply is only a block
   */
  record LostGround(@Nullable Idea reply, @Nullable Idea attack, double from, double to)
      implements Fault {}
}
