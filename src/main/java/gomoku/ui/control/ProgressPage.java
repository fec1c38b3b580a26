package gomoku.ui.control;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.Store;
import gomoku.terminal.Input;
import gomoku.ui.StoredTerms;
import gomoku.ui.command.Command;
import gomoku.ui.page.Ink;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.RatingWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The player's rating, and their results against each opponent. Picking one starts a game. */
final class ProgressPage extends ListPage {
  private static final String ROW = "%-9s %6s  %-9s %4s %6s %5s %4s";
  private static final String NARROW_ROW = "%1$-9s %4$3s %5$6s %6$5s %7$4s";
  private static final int STYLES_FROM = 55;
  private static final int GRAPH_ROWS = 5;

  private final FrontEnd front;
  private final Store store;
  private final List<Skill> opponents;

  ProgressPage(FrontEnd front) {
    this.front = front;
    this.store = front.player().store();
    this.opponents = Persona.cast(store.progress().rating().value());
    Skill chosen = new StoredTerms(store).opponent();
    selection.select(
        chosen instanceof Skill.Level ? opponents.indexOf(chosen) : opponents.size() - 1);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(opponents.stream().map(this::play).toList());
    all.add(Command.note("arrows", "choose"));
    all.add(
        Command.item("play", () -> front.menu().startAgainst(selection.of(opponents)))
            .key(Input.Key.ENTER)
            .onBar(true));
    all.add(Command.unlisted(front::closeList).key("m"));
    return all;
  }

  @Override
  public void describe(ListBuilder page) {
    Progress progress = store.progress();
    String format = page.columns() < STYLES_FROM ? NARROW_ROW : ROW;
    List<Row> rows =
        opponents.stream()
            .map(skill -> new Row(play(skill).label(format.formatted(cells(skill, progress)))))
            .toList();
    String header =
        format.formatted("Opponent", "Rating", "Style", "Won", "Helped", "Drawn", "Lost");
    page.title("Opponents and progress");
    page.table(new Table("", rows).header("   " + header).explained());
    page.picture(Persona.of(selection.of(opponents)).portrait());
    page.text(
        "Helped: with a hint, an undo or a retry. The ratings are on our own scale.", Ink.FAINT);
    page.text(
        RatingWords.standing(progress.rating())
            + " Puzzles solved: "
            + progress.solved().size()
            + ".",
        Ink.STRONG);
    page.aside(RatingWords.graph(progress.rating(), page.columns(), GRAPH_ROWS), Ink.GOOD);
  }

  private Command play(Skill skill) {
    return Command.item("play " + Words.name(skill), () -> front.menu().startAgainst(skill))
        .key(String.valueOf(opponents.indexOf(skill) + 1))
        .help(Persona.of(skill).description());
  }

  private static Object[] cells(Skill skill, Progress progress) {
    int level = skill instanceof Skill.Level it ? it.number() : Progress.RATED;
    Stream<String> counts =
        Stream.of(Result.values())
            .map(result -> progress.count(level, result))
            .map(count -> count == 0 ? "-" : count.toString());
    Persona persona = Persona.of(skill);
    return Stream.concat(
            Stream.of(persona.name(), skill.rating().orElseThrow(), persona.style()), counts)
        .toArray();
  }
}
