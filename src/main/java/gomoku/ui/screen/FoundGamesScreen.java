package gomoku.ui.screen;

import gomoku.database.GameSummary;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.control.DatabaseLookup;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.DatabaseWords;
import java.util.List;
import java.util.function.Consumer;

/** The games of the database that reached a position. */
final class FoundGamesScreen extends View {
  private static final int LONGEST_NAMES = 36;

  private final Menu menu = new Menu();
  private final List<Menu.Row> rows;
  private final String heading;

  FoundGamesScreen(DatabaseLookup.Listing listing, Consumer<GameSummary> open) {
    rows = listing.games().stream().map(game -> row(game, open)).toList();
    heading = DatabaseWords.listed(rows.size(), listing.found());
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.note("arrows", "choose"), Command.note("enter", "open"));
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas body = canvas.page("Games from this position", menu.help(rows), Ink.PLAIN);
    body.heading(0, heading);
    menu.draw(body.below(1), rows);
  }

  private static Menu.Row row(GameSummary game, Consumer<GameSummary> open) {
    String players = DatabaseWords.players(game);
    String details = DatabaseWords.details(game);
    return new Menu.Row(
        Command.item(Text.fit(players, LONGEST_NAMES), () -> open.accept(game))
            .help(players + ": " + details + "."),
        details,
        null);
  }
}
