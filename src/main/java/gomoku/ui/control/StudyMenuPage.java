package gomoku.ui.control;

import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import java.util.List;

/** The ways to a game or a position to look into. */
final class StudyMenuPage extends ListPage {
  private final FrontEnd front;

  StudyMenuPage(FrontEnd front) {
    this.front = front;
  }

  @Override
  public void describe(ListBuilder page) {
    page.title("Study");
    page.table(
        new Table(
                "",
                List.of(
                    new Row(
                        front.menu().open().label("Open a game"),
                        "your saved games, or a record from another program"),
                    new Row(
                        front.menu().study().label("Study board"),
                        "try moves, with the engine and your database")))
            .pickWord("pick"));
  }
}
