package gomoku.ui.control;

import java.util.ArrayDeque;
import java.util.Deque;

/** The latest states that were left, and those that were undone since. */
final class UndoHistory<T> {
  private static final int MOST_UNDOS = 1000;

  private final Deque<T> undos = new ArrayDeque<>();
  private final Deque<T> redos = new ArrayDeque<>();

  /** Keeps a state that is about to change, after which nothing can be redone. */
  void remember(T state) {
    redos.clear();
    undos.push(state);
    if (undos.size() > MOST_UNDOS) {
      undos.removeLast();
    }
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
  }

  T undo(T present) {
    redos.push(present);
    return undos.pop();
  }

  T redo(T present) {
    undos.push(present);
    return redos.pop();
  }
}
