package gomoku.ui.screen;

import gomoku.club.EventBoard;
import gomoku.club.MemberRating;
import gomoku.club.Profile;
import gomoku.lobby.Challenge;
import gomoku.lobby.ListedMatch;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyView;
import gomoku.match.Member;
import gomoku.rules.Rule;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.control.ClubGameCommands;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.ClubWords;
import gomoku.ui.words.LobbyWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ways to get a game, the challenges and games on offer, the talk, and who is here. */
final class LobbyScreen extends View implements LobbyController.Display {
  private static final int TWO_PANES_FROM = 56;
  private static final int WAYS = 5;
  private static final int FIXED_LINES = WAYS + ClubTermsForm.ROWS;

  private final Screens screens;
  private final Window window;
  private final LobbyConnection connection;
  private final LobbyController lobby;
  private final Menu menu = new Menu();
  private LobbyView view = LobbyView.EMPTY;
  private boolean fresh = true;

  LobbyScreen(Screens screens, LobbyConnection connection) {
    this.screens = screens;
    this.window = screens.window();
    this.connection = connection;
    this.lobby = new LobbyController(screens, connection, this);
  }

  @Override
  public void onShow() {
    lobby.follow();
    changed();
    if (fresh) {
      fresh = false;
      lobby.resume();
    }
  }

  @Override
  public List<Command> commands() {
    List<Command> all =
        new ArrayList<>(List.of(Command.note("arrows", "choose"), Command.note("enter", "go")));
    all.addAll(lobby.commands());
    all.add(TalkScreen.command(window, lobby.talk()));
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
    List<Menu.Row> fixed = new ArrayList<>(Menu.Row.of(lobby.ways()));
    fixed.addAll(new ClubTermsForm(lobby.terms(), lobby::setTerms).rows());
    List<Menu.Row> rows =
        new LazyRows(
            FIXED_LINES + listings(),
            line -> line < FIXED_LINES ? fixed.get(line) : listing(line - FIXED_LINES));
    Optional<String> waiting =
        connection
            .challenge()
            .map(LobbyWords::waiting)
            .or(() -> lobby.events().own().map(lobby.events()::status));
    Canvas page =
        canvas.page(
            title(), waiting.orElse(menu.help(rows)), waiting.isPresent() ? Ink.GOOD : Ink.PLAIN);
    if (page.columns() < TWO_PANES_FROM || page.rows() < FIXED_LINES + 2) {
      page.heading(0, "Here: " + view.crowd());
      int talkRows = lobby.talk().heard(1).size();
      menu.draw(page.area(0, 1, page.columns(), page.rows() - 1 - talkRows), rows);
      new TalkSection(lobby.talk()).draw(page.below(page.rows() - talkRows));
      return;
    }
    int left = page.columns() * 2 / 5 + 2;
    Canvas ways = page.area(0, 0, left, WAYS + 1);
    ways.heading(0, "Find a game");
    menu.draw(ways.below(1), rows, 0, WAYS);
    Canvas terms = page.area(left + 2, 0, page.columns(), WAYS + 1);
    terms.heading(0, "Your challenge");
    menu.draw(terms.below(1), rows, WAYS, FIXED_LINES);
    drawLists(page.below(WAYS + 1), rows);
  }

  // Lines come and go. The selection follows its own, so that Space never takes a stranger's.
  @Override
  public void changed() {
    int line = menu.selected(FIXED_LINES + listings()) - FIXED_LINES;
    int selected = line < 0 ? 0 : number(line);
    view = connection.view();
    if (line >= 0) {
      menu.select(
          FIXED_LINES
              + IntStream.range(0, listings())
                  .filter(at -> number(at) == selected)
                  .findFirst()
                  .orElse(-1));
    }
  }

  @Override
  public void goTo(ListedMatch game) {
    menu.select(0);
    window.underPrompt(
        () -> {
          window.popTo(this);
          EventBoard board = game.kind().board();
          if (board != null) {
            window.push(new EventScreen(window, lobby, board.event()));
          }
          window.push(
              new GameScreen(screens, game.match(), new ClubGameCommands(screens, game, () -> {})));
        });
  }

  @Override
  public void showRatings(Optional<Rule> rule) {
    window.push(new RatingsScreen(lobby, rule.orElse(lobby.terms().game().fitted().rule())));
  }

  @Override
  public void showProfile(Profile profile) {
    window.push(new ProfileScreen(lobby, profile));
  }

  @Override
  public void showEvents() {
    window.push(new EventsScreen(window, lobby));
  }

  @Override
  public void showEvent(int number) {
    window.popTo(this);
    window.push(new EventScreen(window, lobby, number));
  }

  private String title() {
    Member you = connection.member();
    MemberRating rating = connection.club().ratings().of(you, lobby.terms().game().fitted().rule());
    return "Lobby: you are "
        + connection.club().names().shown(you)
        + (you.guest() ? ", a guest, and nothing is kept" : "")
        + (rating.games() == 0 ? "" : ", rated " + ClubWords.rating(rating));
  }

  private int nextPane() {
    int selected = menu.selected(FIXED_LINES + listings());
    if (selected < WAYS) {
      return WAYS;
    }
    return selected < FIXED_LINES && listings() > 0 ? FIXED_LINES : 0;
  }

  /** The talk has the rows that the list of games does not need, and at least half. */
  private void drawLists(Canvas area, List<Menu.Row> rows) {
    int shared = area.rows() - (area.rows() > 10 ? 3 : 2);
    Canvas games =
        area.area(0, 0, area.columns(), Math.min(Math.max(2, listings()) + 1, shared / 2));
    games.heading(0, "Challenges to take, games to watch");
    if (listings() == 0) {
      games.put(2, 1, "None just now.", Ink.FAINT);
    }
    menu.draw(games.below(1), rows, FIXED_LINES, rows.size());
    Canvas talk = area.area(0, games.rows(), area.columns(), shared - games.rows());
    talk.heading(0, "Talk");
    if (lobby.talk().heard(1).isEmpty()) {
      talk.put(2, 1, "Press / to say something.", Ink.FAINT);
    }
    new TalkSection(lobby.talk()).draw(talk.area(2, 1, talk.columns(), talk.rows()));
    Canvas people = area.below(shared);
    people.heading(0, "Here: " + view.crowd());
    drawPeople(people.below(1), view.people());
  }

  private void drawPeople(Canvas area, List<LobbyView.Person> people) {
    int row = 0;
    int column = 2;
    for (int index = 0; index < people.size() && row < area.rows(); index++) {
      LobbyView.Person person = people.get(index);
      String name = LobbyWords.person(person, connection.club().names());
      String more = "and " + (view.crowd() - index) + " more";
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

  /** How many challenges and games are listed; the challenges come first. */
  private int listings() {
    return view.challenges().size() + view.games().size();
  }

  private int number(int listing) {
    int game = listing - view.challenges().size();
    return game < 0 ? view.challenges().get(listing).number() : view.games().get(game).number();
  }

  private Menu.Row listing(int listing) {
    int number = number(listing);
    int game = listing - view.challenges().size();
    Command join = Command.item("", () -> lobby.join(number));
    if (game >= 0) {
      String label = "Watch " + LobbyWords.game(view.games().get(game), connection.club().names());
      return new Menu.Row(join.label(label).help("Watch this game as it is played."));
    }
    Challenge challenge = view.challenges().get(listing);
    boolean own = challenge.host().is(connection.member());
    return new Menu.Row(
        join.label((own ? "Yours " : "Play  ") + LobbyWords.challenge(challenge, connection.club()))
            .help(
                own ? "Your own challenge." : "Take this challenge. Who starts is drawn by lot."));
  }
}
