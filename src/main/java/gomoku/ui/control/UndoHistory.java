package gomoku.ui.control;

import gomoku.record.Format;
import gomoku.record.TreeCursor;
import gomoku.rules.Symmetry;
import gomoku.ui.Study;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The study board's latest changes, and those that were undone since. The oldest are forgotten past
 * a count, or past an estimate of the memory that they alone hold.
 */
final class UndoHistory {
  private static final int MOST_STEPS = 1000;
  private static final long LOCAL_BYTES = 48 << 20;
  private static final long SERVER_BYTES = 8 << 20;

  /** A tree takes this much for each character of its SGF. */
  private static final int TREE_BYTES = 16;

  /** A place takes this much for each node on the way to it. */
  private static final int PATH_BYTES = 400;

  /** A place in a study, which need not be the one on the board. */
  record Version(Study study, TreeCursor place) {}

  /** The way back: to a version, or else by a turn, which keeps no tree. */
  private record Step(@Nullable Version version, Symmetry turn, long bytes) {}

  private final Deque<Step> undos = new ArrayDeque<>();
  private final Deque<Step> redos = new ArrayDeque<>();
  private final long mostBytes;

  UndoHistory(boolean isOnServer) {
    mostBytes = isOnServer ? SERVER_BYTES : LOCAL_BYTES;
  }

  /** An edit shares all of the tree but the way to it, and the text that it replaces. */
  void rememberEdit(Version before) {
    TreeCursor place = before.place();
    long bytes = 2L * place.node().comment().length();
    for (TreeCursor up = place; up != null; up = up.parent().orElse(null)) {
      bytes += PATH_BYTES;
    }
    push(new Step(before, Symmetry.IDENTITY, bytes));
  }

  /** For a change that may share nothing with what was there before. */
  void rememberWhole(Version before) {
    push(new Step(before, Symmetry.IDENTITY, bytesOf(before.place())));
  }

  /** The steps before a run of turns are left with a tree to themselves. */
  void rememberTurn(TreeCursor before, Symmetry way) {
    boolean isFree = undos.isEmpty() || undos.element().version() == null;
    push(new Step(null, way.inverse(), isFree ? 0 : bytesOf(before)));
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
  }

  Version undo(Version present) {
    return take(undos, redos, present);
  }

  Version redo(Version present) {
    return take(redos, undos, present);
  }

  private static Version take(Deque<Step> from, Deque<Step> to, Version present) {
    Step step = from.pop();
    Version version = step.version();
    to.push(new Step(version == null ? null : present, step.turn().inverse(), step.bytes()));
    return version != null
        ? version
        : new Version(present.study(), present.place().turned(step.turn()));
  }

  /** The latest change can always be undone, however large. */
  private void push(Step step) {
    redos.clear();
    undos.push(step);
    long bytes = undos.stream().mapToLong(Step::bytes).sum();
    while (undos.size() > MOST_STEPS || (bytes > mostBytes && undos.size() > 1)) {
      bytes -= undos.removeLast().bytes();
    }
  }

  private static long bytesOf(TreeCursor place) {
    return (long) TREE_BYTES * Format.sgf(place.record()).length();
  }
}
