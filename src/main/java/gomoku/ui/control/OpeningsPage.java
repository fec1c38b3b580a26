package gomoku.ui.control;

import gomoku.rules.NamedOpening;
import gomoku.ui.command.Command;
import gomoku.ui.page.Ink;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.OpeningWords;
import java.util.List;

/** Renju's 26 openings. Picking one starts a game from it. */
final class OpeningsPage extends ListPage {
  private final MenuCommands menu;

  OpeningsPage(MenuCommands menu) {
    this.menu = menu;
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose"), Command.note("enter", "play"), menu.practise());
  }

  @Override
  public void describe(ListBuilder page) {
    List<Row> rows = NamedOpening.ALL.stream().map(this::row).toList();
    page.title("Renju openings");
    page.table(new Table("Practise", rows).printedAtOnce(rows.size()));
    page.position(selection.of(NamedOpening.ALL).game());
    page.status("You will pick a side, and play on.", Ink.PLAIN);
    page.suggest(menu.practise());
  }

  private Row row(NamedOpening opening) {
    String moves = OpeningWords.moves(opening);
    return new Row(
        Command.item(opening.toString(), () -> menu.practise().run(opening.code())).help(moves),
        moves);
  }
}
