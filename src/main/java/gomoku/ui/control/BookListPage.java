package gomoku.ui.control;

import gomoku.ui.page.Ink;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Table;
import java.util.List;

/** A list from the book: a position's moves, or the comments that a search found. */
final class BookListPage extends ListPage {
  private final String title;
  private final List<String> above;
  private final Table table;

  BookListPage(String title, List<String> above, Table table) {
    this.title = title;
    this.above = above;
    this.table = table;
  }

  @Override
  public void describe(ListBuilder page) {
    page.title(title);
    above.forEach(text -> page.text(text, Ink.PLAIN));
    page.table(table);
  }
}
