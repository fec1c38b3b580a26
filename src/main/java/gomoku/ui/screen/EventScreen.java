package gomoku.ui.screen;

import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.Standing;
import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.EventWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An event as it goes on: its standings, the latest round, and the lobby's talk. */
final class EventScreen extends View {
  private static final Map<String, String> KEYS =
      Map.of("start", "g", "leave", "x", "rejoin", "n", "end", "z");
  private static final int TALK_ROWS = 3;

  private final Window window;
  private final LobbyController lobby;
  private final int number;
  private final Menu menu = new Menu();

  /** How many rounds before the latest the player is looking. */
  private int roundsBack;

  EventScreen(Window window, LobbyController lobby, int number) {
    this.window = window;
    this.lobby = lobby;
    this.number = number;
  }

  @Override
  public void onShow() {
    lobby.follow();
  }

  @Override
  public List<Command> commands() {
    Event event = event();
    List<Command> all = new ArrayList<>(List.of(Command.note("enter", "open")));
    lobby.playOn().ifPresent(back -> all.add(back.label("play on").key("p").onBar(true)));
    for (Command action : lobby.events().actions(event)) {
      all.add(action.key(KEYS.getOrDefault(action.usage(), "")).onBar(true));
    }
    all.add(
        lobby
            .enterCode()
            .onBar(event.hasRoom() && !event.showsCodeTo(lobby.connection().member())));
    all.add(
        Command.item("earlier round", () -> turn(1))
            .key(Input.Key.LEFT)
            .key("ah")
            .onBar(shownRound(event) > 1));
    all.add(Command.item("later round", () -> turn(-1)).key(Input.Key.RIGHT).key("dl"));
    all.addAll(lobby.talk().commands());
    all.add(TalkScreen.command(window, lobby.talk()));
    all.add(Command.item("next pane", this::nextPane).key(Input.Key.TAB));
    return all;
  }

  @Override
  public String notes() {
    return lobby.events().words(event()).tieBreaks()
        + "\nEnter opens a player's profile, or a game."
        + "\nTo export the games: ssh HOST event "
        + number
        + " --games > games.sgf"
        + "\nWhoever is not at the board within two minutes forfeits, and sits out until they rejoin.";
  }

  @Override
  public void draw(Canvas canvas) {
    Event event = event();
    EventWords words = lobby.events().words(event);
    List<Standing> table = Standing.of(event);
    int[] round = event.pairingsOf(shownRound(event));
    List<Menu.Row> rows =
        new LazyRows(
            table.size() + round.length,
            line ->
                line < table.size()
                    ? row(table.get(line), words)
                    : row(round[line - table.size()], words));
    Canvas page =
        canvas.page(
            "Event " + number + ": " + event.plan().name(), lobby.events().status(event), Ink.GOOD);
    int talkRows =
        lobby.talk().heard(1).isEmpty() || page.rows() < 4 * TALK_ROWS ? 0 : TALK_ROWS + 1;
    int room = page.rows() - talkRows;
    int roundRows =
        round.length == 0
            ? 0
            : Math.min(round.length + 1, Math.max(room / 3, room - table.size() - 2));
    int tableRows = Math.min(table.size() + 3, room - roundRows);
    page.heading(
        0,
        words.terms()
            + words.lateCode(lobby.connection().member()).map(code -> ", code " + code).orElse(""));
    page.put(2, 1, words.header(), Ink.FAINT);
    menu.draw(page.area(0, 2, page.columns(), tableRows - 2), rows, 0, table.size());
    Canvas games = page.area(0, tableRows, page.columns(), roundRows);
    games.heading(0, "Round " + shownRound(event) + " of " + event.rounds());
    menu.draw(games.below(1), rows, table.size(), rows.size());
    Canvas talk = page.below(room);
    talk.heading(0, "Talk in the lobby");
    new TalkSection(lobby.talk()).draw(talk.area(2, 1, talk.columns(), talk.rows()));
  }

  private Event event() {
    return lobby.events().get(number);
  }

  private int shownRound(Event event) {
    return event.round() - roundsBack;
  }

  private void turn(int back) {
    roundsBack = Math.max(0, Math.min(roundsBack + back, event().round() - 1));
  }

  private void nextPane() {
    int players = event().entrants().size();
    menu.select(menu.selected(players + 1) < players ? players : 0);
  }

  private Menu.Row row(Standing standing, EventWords words) {
    return new Menu.Row(
        Command.item(
            words.row(standing), () -> lobby.profiles().show(standing.entrant().member())));
  }

  private Menu.Row row(int pairing, EventWords words) {
    return new Menu.Row(
        Command.item(
            words.pairing(words.event().pairings().get(pairing)),
            () -> lobby.open(new EventBoard(number, pairing))));
  }
}
