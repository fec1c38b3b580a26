package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.terminal.Input;
import gomoku.ui.StoredTerms;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.RatingWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The player's rating, and their results against each opponent. Picking one starts a game. */
final class ProgressScreen extends View {
  private static final String ROW = "%-9s %6s  %-9s %4s %6s %5s %4s";
  private static final String NARROW_ROW = "%1$-9s %4$3s %5$6s %6$5s %7$4s";
  private static final int STYLES_FROM = 57;
  private static final int PORTRAIT_LEFT = 63;
  private static final int GRAPH_ROWS = 5;

  private final Screens screens;
  private final Menu menu = new Menu();
  private final List<Skill> opponents;

  ProgressScreen(Screens screens) {
    this.screens = screens;
    this.opponents = Persona.cast(screens.store().progress().rating().value());
    Skill chosen = new StoredTerms(screens.store()).opponent();
    menu.select(chosen instanceof Skill.Level ? opponents.indexOf(chosen) : opponents.size() - 1);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(opponents.stream().map(this::play).toList());
    all.add(Command.note("arrows", "choose"));
    all.add(
        Command.item("play", () -> screens.startAgainst(selected()))
            .key(Input.Key.ENTER)
            .onBar(true));
    all.add(Command.unlisted(screens::back).key("m"));
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Progress progress = screens.store().progress();
    String format = canvas.columns() < STYLES_FROM ? NARROW_ROW : ROW;
    List<Menu.Row> rows =
        opponents.stream()
            .map(skill -> new Menu.Row(play(skill).label(format.formatted(cells(skill, progress)))))
            .toList();
    Canvas body = canvas.page("Opponents and progress", menu.help(rows), Ink.PLAIN);
    body.put(
        5,
        0,
        format.formatted("Opponent", "Rating", "Style", "Won", "Helped", "Drawn", "Lost"),
        Ink.STRONG);
    menu.draw(body.area(0, 1, body.columns(), rows.size()), rows);
    List<String> face = Persona.of(selected()).portrait();
    for (int row = 0;
        row < face.size() && body.columns() > PORTRAIT_LEFT + face.get(0).length();
        row++) {
      body.put(PORTRAIT_LEFT, 4 + row, face.get(row), Ink.KEY);
    }
    Canvas notes = body.area(2, rows.size() + 1, body.columns(), body.rows());
    int row =
        notes.paragraph(
            0,
            "Helped: with a hint, an undo or a retry. The ratings are on our own scale.",
            Ink.FAINT);
    String puzzles = "Puzzles solved: " + progress.solved().size() + ".";
    row =
        notes.paragraph(
            row + 1, Words.sentences(RatingWords.standing(progress.rating()), puzzles), Ink.STRONG);
    for (String line :
        RatingWords.graph(
            progress.rating(), notes.columns(), Math.min(GRAPH_ROWS, notes.rows() - row))) {
      notes.put(0, row++, line, Ink.GOOD);
    }
  }

  private Skill selected() {
    return opponents.get(menu.selected(opponents.size()));
  }

  private Command play(Skill skill) {
    return Command.item("play " + Words.name(skill), () -> screens.startAgainst(skill))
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
