package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Terms;
import gomoku.rules.Game;
import gomoku.store.Setting;
import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.ui.Player;
import gomoku.ui.SavedGame;
import gomoku.ui.StoredTerms;
import gomoku.ui.Term;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Typed;
import gomoku.ui.control.MenuCommands;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.words.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first screen: what to do on the left, and the terms of the next game on the right. */
final class StartMenu extends Screen {
  private static final List<Term> FORM =
      List.of(Term.LEVEL, Term.SIZE, Term.FIRST, Term.RULE, Term.OPENING, Term.CLOCK, Term.NAMES);
  private static final int TERMS_COLUMNS = 32;
  private static final int TERMS_ROWS = 10;
  private static final int TWO_PANES_FROM = 56;
  private static final int DETAILS_FROM = 74;

  private final Screens screens;
  private final Player player;
  private final StoredTerms stored;
  private final Menu menu = new Menu();
  private Terms terms = Terms.DEFAULT;
  private @Nullable MatchState unfinished;

  StartMenu(Screens screens) {
    this.screens = screens;
    this.player = screens.player();
    this.stored = new StoredTerms(screens.store());
  }

  @Override
  public void onShow() {
    terms = stored.load(news::warn);
    Game before = unfinished == null ? null : unfinished.game();
    unfinished =
        screens
            .menu()
            .unfinished()
            .map(Match::state)
            .or(() -> player.files().latest().map(SavedGame::state))
            .orElse(null);
    if (!Objects.equals(before, unfinished == null ? null : unfinished.game())) {
      menu.select(0);
    }
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(items().stream().map(Menu.Row::command).toList());
    boolean inForm = isInForm(all.size());
    int otherPane = inForm ? 0 : all.size();
    all.add(Command.note("arrows", inForm ? "choose and change" : "choose"));
    all.add(Command.note("enter", inForm ? "change" : "go"));
    all.add(
        Command.item(inForm ? "back" : "set up the game", () -> menu.select(otherPane))
            .key(Input.Key.TAB)
            .onBar(true));
    all.add(
        Command.of(
            "new",
            "[TERMS]",
            "start a game: new level 5 size 19 renju 5+3",
            text -> screens.start(TypedTerms.read(text, terms, List.of(Term.values())))));
    all.addAll(screens.menu().typed());
    return all;
  }

  @Override
  public void enter(String text) throws CommandException, StoreException {
    if (Typed.isRecord(text)) {
      screens.play(player.matches().paste(text));
    } else {
      super.enter(text);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    List<Menu.Row> rows = new ArrayList<>();
    items()
        .forEach(
            row -> rows.add(canvas.columns() >= DETAILS_FROM ? row : new Menu.Row(row.command())));
    int split = rows.size();
    rows.addAll(new TermsForm(terms, this::change).rows(FORM));
    Canvas page = canvas.page("", menu.help(rows), Ink.PLAIN);
    int height = Math.max(split, TERMS_ROWS) + 2;
    Optional<String> notice = player.notice();
    Canvas body =
        page.below(
            Logo.draw(
                page,
                page.rows() - height,
                notice.orElse("Five in a row wins."),
                notice.isPresent() ? Ink.WARNING : Ink.PLAIN));
    if (body.columns() < TWO_PANES_FROM || body.rows() < height) {
      menu.draw(body, rows);
    } else {
      drawPanes(body.area(0, 0, body.columns(), height), rows, split);
      canvas.bind(Input.Key.RIGHT, "dl", () -> menu.select(split));
    }
  }

  private boolean isInForm(int items) {
    return menu.selected(items + FORM.size()) >= items;
  }

  private void change(Term term, Terms changed) {
    terms = changed;
    stored.save(term, changed);
  }

  private List<Menu.Row> items() {
    MenuCommands shared = screens.menu();
    int solved = screens.store().progress().solved().size();
    List<Menu.Row> items = new ArrayList<>();
    if (unfinished != null) {
      String summary = PlayerNames.local(unfinished).summary();
      items.add(
          row(
              shared.resume().help("carry on where you left off: " + summary),
              "c",
              "Continue",
              summary));
    }
    items.add(
        row(
            Command.of(
                "play", "start a game against " + opponent().name(), () -> screens.start(terms)),
            "p",
            "Play the computer",
            ""));
    items.add(
        row(
            Command.of(
                "two-players",
                "two people take turns at this keyboard",
                () -> screens.start(terms.withSkill(null))),
            "t",
            "Two players",
            ""));
    LobbyConnection lobby = player.lobby();
    if (lobby != null) {
      items.add(
          row(
              shared.lobby(),
              "l",
              "Lobby",
              lobby.awaited().isPresent() ? "your game is waiting" : "play other people"));
    }
    items.add(row(shared.puzzle(), "z", "Puzzles", solved == 0 ? "" : solved + " solved"));
    items.add(
        row(
            shared.learn().help("New to Gomoku? A few short lessons, played on the board."),
            "?",
            "How to play",
            ""));
    items.add(
        row(
            shared.open().help("Your saved games, or a record from another program."),
            "o",
            "Open a game",
            ""));
    items.add(row(shared.progress(), "g", "Progress", ""));
    items.add(
        row(
            shared.settings().help("Colours, threat marks, remarks, the bell and the mouse."),
            "e",
            "Settings",
            ""));
    items.add(row(Command.of("quit", "leave Gomoku", screens.window()::quit), "q", "Quit", ""));
    return items;
  }

  private static Menu.Row row(Command command, String key, String label, String detail) {
    return new Menu.Row(command.key(key).label(label), detail, null);
  }

  private Persona opponent() {
    return Persona.of(screens.store().get(Setting.LEVEL));
  }

  private void drawPanes(Canvas box, List<Menu.Row> rows, int split) {
    int divider = box.columns() - TERMS_COLUMNS - 2;
    int last = box.rows() - 1;
    box.heading(0, "");
    box.heading(last, "");
    box.area(divider + 1, 0, TERMS_COLUMNS, 1).heading(0, "Next game");
    for (int row = 0; row <= last; row++) {
      for (int column : List.of(0, divider, box.columns() - 1)) {
        box.put(column, row, row == 0 || row == last ? "+" : "|", Ink.FAINT);
      }
    }
    menu.draw(box.area(2, 1, divider - 2, split), rows, 0, split);
    Canvas form = box.area(divider + 2, 1, TERMS_COLUMNS - 2, last - 1);
    menu.draw(form, rows, split, rows.size());
    form.area(2, FORM.size() + 1, form.columns(), form.rows())
        .paragraph(0, opponent().description(), Ink.FAINT);
  }
}
