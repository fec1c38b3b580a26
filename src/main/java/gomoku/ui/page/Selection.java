package gomoku.ui.page;

import java.util.List;

/** The player's place in a list. It stays where it is left, or at the end if the list shrinks. */
public final class Selection {
  private int index;

  /** The selected index, among so many. */
  public int among(int count) {
    return Math.max(0, Math.min(index, count - 1));
  }

  /** The selected item of a list that is not empty. */
  public <T> T of(List<T> items) {
    return items.get(among(items.size()));
  }

  public void select(int wanted) {
    index = Math.max(0, wanted);
  }
}
