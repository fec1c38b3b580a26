package gomoku.ui.screen;

import gomoku.ui.screen.kit.Menu;
import java.util.AbstractList;
import java.util.function.IntFunction;

/** A long menu's rows, of which only those that are looked at are made. */
final class LazyRows extends AbstractList<Menu.Row> {
  private final int size;
  private final IntFunction<Menu.Row> maker;

  LazyRows(int size, IntFunction<Menu.Row> maker) {
    this.size = size;
    this.maker = maker;
  }

  @Override
  public Menu.Row get(int index) {
    return maker.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
