package gomoku.ui.screen;

import gomoku.lobby.Challenge;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyGame;
import gomoku.lobby.LobbyView;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.Term;
import gomoku.ui.command.Command;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.LobbyWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Ways to get a game, the challenges and games on offer, and who is here. */
final class LobbyScreen extends Screen {
  /** A busy lobby changes many times a second; they are drawn together. */
  private static final int GATHER_MILLIS = 100;

  /** Both the changes and those who watch them grow with the crowd, so the wait has to. */
  private static final long MILLIS_A_PERSON = 5;

  private static final int TWO_PANES_FROM = 56;
  private static final int WAYS = 4;
  private static final int FIXED_LINES = WAYS + Term.OF_A_CHALLENGE.size();

  private final Screens screens;
  private final Window window;
  private final LobbyConnection connection;
  private final LobbyController lobby;
  private final Menu menu = new Menu();
  private final AtomicBoolean refreshDue = new AtomicBoolean();
  private LobbyView view = new LobbyView(List.of(), List.of(), List.of());
  private boolean fresh = true;
  private volatile boolean visible;

  LobbyScreen(Screens screens, LobbyConnection connection) {
    this.screens = screens;
    this.window = screens.window();
    this.connection = connection;
    this.lobby = new LobbyController(screens, connection, this::goTo, this::lobbyChanged);
  }

  @Override
  public void onShow() {
    visible = true;
    refresh();
    if (fresh) {
      fresh = false;
      lobby.resume();
    }
  }

  @Override
  public List<Command> commands() {
    List<Command> all =
        new ArrayList<>(
            List.of(Command.note("arrows", "choose and change"), Command.note("enter", "go")));
    all.addAll(lobby.commands());
    all.add(Command.item("next pane", () -> menu.select(nextPane())).key(Input.Key.TAB));
    all.add(Command.of("menu", "go to the start menu", window::pop).key("m"));
    return all;
  }

  @Override
  public void close() {
    lobby.close();
  }

  @Override
  public void draw(Canvas canvas) {
    Optional<Challenge> mine = connection.challenge();
    List<Menu.Row> actions = new ArrayList<>(Menu.Row.of(lobby.ways()));
    actions.addAll(
        new TermsForm(lobby.terms(), (term, terms) -> lobby.setTerms(terms))
            .rows(Term.OF_A_CHALLENGE));
    actions.addAll(listings());
    String title =
        "Lobby: you are "
            + connection.member()
            + (connection.member().guest() ? ", and nothing is kept" : "");
    Canvas page =
        canvas.page(
            title,
            mine.map(LobbyWords::waiting).orElse(menu.help(actions)),
            mine.isPresent() ? Ink.GOOD : Ink.PLAIN);
    if (page.columns() < TWO_PANES_FROM || page.rows() < FIXED_LINES + 2) {
      page.heading(0, "Here: " + view.people().size());
      menu.draw(page.below(1), actions);
      return;
    }
    int left = page.columns() * 2 / 5 + 2;
    Canvas ways = page.area(0, 0, left, WAYS + 1);
    ways.heading(0, "Find a game");
    menu.draw(ways.below(1), actions, 0, WAYS);
    Canvas terms = page.area(left + 2, 0, page.columns(), WAYS + 1);
    terms.heading(0, "Your challenge");
    menu.draw(terms.below(1), actions, WAYS, FIXED_LINES);
    drawLists(page.below(WAYS + 2), actions);
  }

  private int nextPane() {
    int lines = FIXED_LINES + numbers().size();
    int selected = menu.selected(lines);
    if (selected < WAYS) {
      return WAYS;
    }
    return selected < FIXED_LINES && lines > FIXED_LINES ? FIXED_LINES : 0;
  }

  private void drawLists(Canvas area, List<Menu.Row> actions) {
    int peopleRows = Math.min(4, area.rows() / 2);
    Canvas games = area.area(0, 0, area.columns(), area.rows() - peopleRows);
    games.heading(0, "Challenges to take, games to watch");
    if (actions.size() == FIXED_LINES) {
      games.put(2, 1, "None just now.", Ink.FAINT);
    }
    menu.draw(games.below(1), actions, FIXED_LINES, actions.size());
    Canvas people = area.below(games.rows());
    people.heading(0, "Here: " + view.people().size());
    drawPeople(people.below(1), view.people());
  }

  private static void drawPeople(Canvas area, List<LobbyView.Person> people) {
    int row = 0;
    int column = 2;
    for (int index = 0; index < people.size() && row < area.rows(); index++) {
      LobbyView.Person person = people.get(index);
      String name = LobbyWords.person(person);
      String more = "and " + (people.size() - index) + " more";
      boolean lastRow = row == area.rows() - 1;
      int reserve = lastRow && index < people.size() - 1 ? more.length() + 2 : 0;
      if (column + Text.width(name) + reserve <= area.columns() || (column == 2 && !lastRow)) {
        column = area.put(column, row, name, person.playing() ? Ink.FAINT : Ink.PLAIN) + 2;
      } else if (lastRow) {
        area.put(column, row, more, Ink.FAINT);
        return;
      } else {
        row++;
        column = 2;
        index--;
      }
    }
  }

  private List<Menu.Row> listings() {
    List<Menu.Row> rows = new ArrayList<>();
    for (Challenge challenge : view.challenges()) {
      boolean own = challenge.host().is(connection.member());
      String help =
          own ? "Your own challenge." : "Take this challenge. Who starts is drawn by lot.";
      rows.add(
          listing(
              (own ? "Yours " : "Play  ") + LobbyWords.challenge(challenge),
              challenge.number(),
              help));
    }
    for (LobbyGame game : view.games()) {
      rows.add(
          listing(
              "Watch " + LobbyWords.game(game.match().state()),
              game.number(),
              "Watch this game as it is played."));
    }
    return rows;
  }

  private Menu.Row listing(String label, int number, String help) {
    return new Menu.Row(Command.item(label, () -> lobby.join(number)).help(help));
  }

  private List<Integer> numbers() {
    return Stream.concat(
            view.challenges().stream().map(Challenge::number),
            view.games().stream().map(LobbyGame::number))
        .toList();
  }

  private void lobbyChanged() {
    if (visible && refreshDue.compareAndSet(false, true)) {
      window.after(GATHER_MILLIS + connection.crowd() * MILLIS_A_PERSON, this::refresh);
    }
  }

  // Lines come and go. The selection follows its own, so that Space never takes a stranger's.
  private void refresh() {
    refreshDue.set(false);
    List<Integer> before = numbers();
    int line = menu.selected(FIXED_LINES + before.size()) - FIXED_LINES;
    view = connection.view();
    menu.select(line < 0 ? line + FIXED_LINES : FIXED_LINES + numbers().indexOf(before.get(line)));
  }

  private void goTo(LobbyGame game) {
    window.popTo(this);
    visible = false;
    menu.select(0);
    window.push(new GameScreen(screens, game.match(), game.isListed() ? "Public" : "Private"));
  }
}
