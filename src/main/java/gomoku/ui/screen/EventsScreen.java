package gomoku.ui.screen;

import gomoku.club.Event;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandTable;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.EventWords;
import java.util.ArrayList;
import java.util.List;

/** The events that are open or lately over, and the ways into one. */
final class EventsScreen extends View {
  private final Window window;
  private final LobbyController lobby;
  private final Menu menu = new Menu();

  EventsScreen(Window window, LobbyController lobby) {
    this.window = window;
    this.lobby = lobby;
  }

  @Override
  public List<Command> commands() {
    return CommandTable.of(
            List.of(Command.note("arrows", "choose"), Command.note("enter", "go")), ways())
        .all();
  }

  @Override
  public void draw(Canvas canvas) {
    List<Menu.Row> rows = new ArrayList<>(Menu.Row.of(ways()));
    int ways = rows.size();
    lobby.events().all().forEach(event -> rows.add(row(event)));
    Canvas page = canvas.page("Events", menu.help(rows), Ink.PLAIN);
    menu.draw(page.area(0, 0, page.columns(), ways), rows, 0, ways);
    page.heading(ways + 1, "On now, and lately");
    if (rows.size() == ways) {
      page.put(2, ways + 2, "None yet.", Ink.FAINT);
    }
    menu.draw(page.below(ways + 2), rows, ways, rows.size());
  }

  private List<Command> ways() {
    return List.of(
        Command.of(
                "new",
                "make an event, and get a code to share",
                () -> window.push(new NewEventScreen(lobby.events())))
            .key("n")
            .label("new event"),
        lobby.enterCode().help("enter an event by the code from its organiser"));
  }

  private Menu.Row row(Event event) {
    EventWords words = lobby.events().words(event);
    Command open =
        Command.item(
            event.number() + "  " + event.plan().name(),
            () -> window.push(new EventScreen(window, lobby, event.number())));
    return new Menu.Row(open.help(words.terms() + "."), words.stage(), null);
  }
}
