package gomoku.ui.control;

import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.Standing;
import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.page.Ink;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.EventWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An event as it goes on: its standings, the latest round, and the lobby's talk. */
public final class EventPage extends ListPage {
  private static final Map<String, String> KEYS =
      Map.of("start", "g", "leave", "x", "rejoin", "n", "end", "z");

  private final LobbyController lobby;
  private final int number;
  private final boolean isAtBoard;

  /** How many rounds before the latest the player is looking. */
  private int roundsBack;

  public EventPage(LobbyController lobby, int number) {
    this(lobby, number, false);
  }

  /** A player who looks from their board needs no telling where to go. */
  public EventPage(LobbyController lobby, int number, boolean isAtBoard) {
    this.isAtBoard = isAtBoard;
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
            .onBar(event.round() - roundsBack > 1));
    all.add(Command.item("later round", () -> turn(-1)).key(Input.Key.RIGHT).key("dl"));
    all.addAll(lobby.talk().commands());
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
  public void describe(ListBuilder page) {
    Event event = event();
    EventWords words = lobby.events().words(event);
    List<Standing> table = Standing.of(event);
    int shown = event.round() - roundsBack;
    int[] round = event.pairingsOf(shown);
    String lateCode =
        words.lateCode(lobby.connection().member()).map(code -> ", code " + code).orElse("");
    page.title("Event " + number + ": " + event.plan().name());
    page.table(
        new Table(
                words.terms() + lateCode, Row.lazily(table.size(), at -> row(table.get(at), words)))
            .header(words.header())
            .printedAtOnce(table.size()));
    if (round.length > 0) {
      page.table(
          new Table(
                  "Round " + shown + " of " + event.rounds(),
                  Row.lazily(round.length, at -> row(round[at], words)))
              .printedAtOnce(round.length));
    }
    page.latestTalk("Talk in the lobby", lobby.talk());
    page.status(isAtBoard ? "" : lobby.events().status(event), Ink.GOOD);
  }

  private Event event() {
    return lobby.events().get(number);
  }

  private void turn(int back) {
    roundsBack = Math.max(0, Math.min(roundsBack + back, event().round() - 1));
  }

  private void nextPane() {
    int players = event().entrants().size();
    selection.select(selection.among(players + 1) < players ? players : 0);
  }

  private Row row(Standing standing, EventWords words) {
    return Row.of(words.row(standing), () -> lobby.profiles().show(standing.entrant().member()));
  }

  private Row row(int pairing, EventWords words) {
    return Row.of(
        words.pairing(words.event().pairings().get(pairing)),
        () -> lobby.open(new EventBoard(number, pairing)));
  }
}
