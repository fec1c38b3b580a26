package gomoku.ui.control;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.terminal.Input;
import gomoku.ui.StoredTerms;
import gomoku.ui.TermField;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Who to play, and on what terms. The terms last from one run to the next. */
final class NewGamePage extends ListPage {
  private static final List<TermField> FORM =
      List.of(
          TermField.LEVEL,
          TermField.SIZE,
          TermField.FIRST,
          TermField.RULE,
          TermField.OPENING,
          TermField.CLOCK,
          TermField.NAMES);

  private final FrontEnd front;
  private final StoredTerms stored;

  NewGamePage(FrontEnd front) {
    this.front = front;
    this.stored = new StoredTerms(front.player().store());
  }

  /** Starts a game on the stored terms, changed as the words after it say. */
  static Command typed(FrontEnd front) {
    StoredTerms stored = new StoredTerms(front.player().store());
    return Command.of(
        "new",
        "[TERMS]",
        "start a game: new level 5 size 19 renju 5+3",
        text ->
            front
                .menu()
                .start(
                    TypedTerms.read(text, stored.load(damage -> {}), List.of(TermField.values()))));
  }

  @Override
  public List<Command> commands() {
    int games = games().size();
    boolean inForm = selection.among(games + FORM.size()) >= games;
    List<Command> all =
        new ArrayList<>(
            List.of(
                Command.note("arrows", inForm ? "choose and change" : "choose"),
                Command.note("enter", inForm ? "change" : "go")));
    games().forEach(row -> all.add(row.command()));
    all.add(
        Command.item(
                inForm ? "done" : "change the terms", () -> selection.select(inForm ? 0 : games))
            .help("go to the terms, or back")
            .key(Input.Key.TAB)
            .onBar(true));
    all.add(typed(front));
    return all;
  }

  @Override
  public void describe(ListBuilder page) {
    page.title("Play");
    page.table(new Table("", games()).pickWord("pick"));
    page.menu("Terms", new TermsForm(stored.load(damage -> {}), stored::save).rows(FORM));
    page.picture(Persona.of(stored.opponent()).portrait());
    page.suggest(typed(front));
  }

  private List<Row> games() {
    MenuCommands menu = front.menu();
    Terms terms = stored.load(damage -> {});
    Skill opponent = stored.opponent();
    List<Command> games = new ArrayList<>();
    games.add(
        Command.of("play", Persona.of(opponent).description(), () -> menu.start(terms))
            .key("p")
            .label(
                opponent instanceof Skill.Rated rated && !rated.adaptive()
                    ? "Play the computer"
                    : "Play " + Words.name(opponent)));
    games.add(
        Command.of(
                "two-players",
                "two people take turns at this keyboard",
                () -> menu.start(terms.withSkill(null)))
            .key("t")
            .label("Two players"));
    games.add(
        front.player().lobby() == null
            ? menu.host().key("f").label("Host a friend")
            : menu.lobby().key("l").label("Lobby"));
    games.add(menu.practise().key("r").label("Renju openings"));
    return games.stream().map(Row::new).toList();
  }
}
