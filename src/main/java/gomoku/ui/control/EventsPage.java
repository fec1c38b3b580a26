package gomoku.ui.control;

import gomoku.club.Event;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandTable;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.EventWords;
import java.util.List;

/** The events that are open or lately over, and the ways into one. */
final class EventsPage extends ListPage {
  private final FrontEnd front;
  private final LobbyController lobby;
  private final EventController events;

  EventsPage(FrontEnd front, LobbyController lobby) {
    this.front = front;
    this.lobby = lobby;
    this.events = lobby.events();
  }

  @Override
  public List<Command> commands() {
    return CommandTable.of(
            List.of(Command.note("arrows", "choose"), Command.note("enter", "go")), ways())
        .all();
  }

  @Override
  public void describe(ListBuilder page) {
    page.title("Events");
    page.menu(Row.of(ways()));
    page.table(
        new Table("On now, and lately", events.all().stream().map(this::row).toList())
            .whenEmpty("None yet.")
            .explained());
    page.suggest(events.standings(), events.enterOpen(), events.create(), lobby.enterCode());
  }

  private List<Command> ways() {
    return List.of(
        Command.of(
                "new",
                "make an event, and get a code to share",
                () -> front.show(new NewEventPage(events)))
            .key("n")
            .label("new event"),
        lobby.enterCode().help("enter an event by the code from its organiser"));
  }

  private Row row(Event event) {
    EventWords words = events.words(event);
    Command open =
        Command.item(
            event.number() + "  " + event.plan().name(),
            () -> front.show(new EventPage(lobby, event.number())));
    return new Row(open.help(words.terms() + "."), words.stage());
  }
}
