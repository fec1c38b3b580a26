package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Terms;
import gomoku.rules.Game;
import gomoku.store.PlayerRating;
import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.ui.Player;
import gomoku.ui.SavedGame;
import gomoku.ui.StoredTerms;
import gomoku.ui.TermField;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.control.Career;
import gomoku.ui.control.MenuCommands;
import gomoku.ui.control.TermsForm;
import gomoku.ui.page.Ink;
import gomoku.ui.page.Row;
import gomoku.ui.page.Selection;
import gomoku.ui.screen.kit.Box;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.PlayerNames;
import gomoku.ui.words.RatingWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first screen: what to do on the left, and the terms of the next game on the right. */
final class StartMenu extends View {
  private static final List<TermField> FORM =
      List.of(
          TermField.LEVEL,
          TermField.SIZE,
          TermField.FIRST,
          TermField.RULE,
          TermField.OPENING,
          TermField.CLOCK,
          TermField.NAMES);
  private static final int TERMS_COLUMNS = 32;
  private static final int TERMS_ROWS = 11;
  private static final int TWO_PANES_FROM = 56;
  private static final int DETAILS_FROM = 74;

  private final Screens screens;
  private final Player player;
  private final StoredTerms stored;
  private final Selection selection = new Selection();
  private Terms terms = Terms.DEFAULT;
  private Skill opponent = Terms.DEFAULT_SKILL;
  private @Nullable MatchState unfinished;

  StartMenu(Screens screens) {
    this.screens = screens;
    this.player = screens.player();
    this.stored = new StoredTerms(screens.store());
  }

  @Override
  public void onShow() {
    terms = stored.load(news::warn);
    opponent = stored.opponent();
    Game before = unfinished == null ? null : unfinished.game();
    unfinished =
        screens
            .menu()
            .unfinished()
            .map(Match::state)
            .or(() -> player.files().latest().map(SavedGame::state))
            .orElse(null);
    if (!Objects.equals(before, unfinished == null ? null : unfinished.game())) {
      selection.select(0);
    }
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(items().stream().map(Row::command).toList());
    boolean inForm = isInForm(all.size());
    int otherPane = inForm ? 0 : all.size();
    all.add(Command.note("arrows", inForm ? "choose and change" : "choose"));
    all.add(Command.note("enter", inForm ? "change" : "go"));
    nextLevel()
        .ifPresent(
            next ->
                all.add(
                    Command.of(
                            "next",
                            "play " + RatingWords.opponent(next),
                            () -> screens.menu().startAgainst(next))
                        .key("n")
                        .label("play " + Words.name(next))
                        .onBar(!inForm)));
    all.add(
        Command.item(inForm ? "back" : "set up the game", () -> selection.select(otherPane))
            .key(Input.Key.TAB)
            .onBar(true));
    all.add(
        Command.of(
            "new",
            "[TERMS]",
            "start a game: new level 5 size 19 renju 5+3",
            text ->
                screens.menu().start(TypedTerms.read(text, terms, List.of(TermField.values())))));
    all.addAll(screens.menu().typed());
    return all;
  }

  @Override
  public void enter(String text) throws CommandException, StoreException {
    if (TypedText.isRecord(text)) {
      screens.play(player.matches().paste(text));
    } else {
      super.enter(text);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    List<Row> rows = new ArrayList<>();
    items()
        .forEach(row -> rows.add(canvas.columns() >= DETAILS_FROM ? row : new Row(row.command())));
    int split = rows.size();
    rows.addAll(new TermsForm(terms, this::change).rows(FORM));
    rows.add(SettingsScreen.themeRow(screens.window()));
    Menu menu = new Menu(selection, rows);
    Canvas page = canvas.page("", menu.help(), Ink.PLAIN);
    int height = Math.max(split, TERMS_ROWS) + 2;
    Optional<String> notice = player.notice();
    Canvas body =
        page.below(
            Logo.draw(
                page,
                page.rows() - height,
                notice.orElseGet(this::advice),
                notice.isPresent() ? Ink.WARNING : Ink.PLAIN));
    if (body.columns() < TWO_PANES_FROM || body.rows() < height) {
      menu.draw(body);
    } else {
      drawPanes(body.area(0, 0, body.columns(), height), menu, split);
      canvas.bind(Input.Key.RIGHT, "dl", () -> selection.select(split));
    }
  }

  private boolean isInForm(int items) {
    return selection.among(items + FORM.size()) >= items;
  }

  private void change(TermField term, Terms changed) {
    terms = changed;
    stored.save(term, changed);
    opponent = stored.opponent();
  }

  private List<Row> items() {
    MenuCommands shared = screens.menu();
    int solved = screens.store().progress().solved().size();
    List<Row> items = new ArrayList<>();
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
                "play",
                "start a game against " + RatingWords.opponent(opponent),
                () -> screens.menu().start(terms)),
            "p",
            "Play the computer",
            ""));
    items.add(
        row(
            Command.of(
                "two-players",
                "two people take turns at this keyboard",
                () -> screens.menu().start(terms.withSkill(null))),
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
    } else {
      items.add(row(shared.host(), "f", "Host a friend", ""));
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
    items.add(row(shared.study(), "i", "Study board", ""));
    items.add(row(shared.progress(), "g", "Progress", ""));
    items.add(
        row(
            shared.settings().help("The theme, threat marks, remarks, the bell and the mouse."),
            "e",
            "Settings",
            ""));
    items.add(row(Command.of("quit", "leave Gomoku", screens.window()::quit), "q", "Quit", ""));
    return items;
  }

  private static Row row(Command command, String key, String label, String detail) {
    return new Row(command.key(key).label(label), detail, null);
  }

  private Optional<Skill> nextLevel() {
    return Career.nextLevel(opponent, screens.store().progress());
  }

  /** The line under the title: the rule for a newcomer, and later where the player stands. */
  private String advice() {
    PlayerRating rating = screens.store().progress().rating();
    String next = nextLevel().map(level -> "Next: " + RatingWords.opponent(level) + ".").orElse("");
    return Words.sentences(
        rating.games() == 0 ? "Five in a row wins." : "You are rated " + rating.value() + ".",
        next);
  }

  private void drawPanes(Canvas box, Menu menu, int split) {
    int rows = menu.rows().size();
    int divider = box.columns() - TERMS_COLUMNS - 2;
    int last = box.rows() - 1;
    Box outline = new Box(box);
    outline.draw();
    outline.divideAt(divider, "Next game");
    menu.draw(box.area(2, 1, divider - 2, split), 0, split);
    Canvas form = box.area(divider + 2, 1, TERMS_COLUMNS - 2, last - 1);
    menu.draw(form, split, rows);
    form.area(2, rows - split + 1, form.columns(), form.rows())
        .paragraph(0, Persona.of(opponent).description(), Ink.FAINT);
  }
}
