package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.Setting;
import gomoku.terminal.Input;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The eight opponents with the player's results against each. Picking one starts a game. */
final class ProgressScreen extends Screen {
  private static final String ROW = "%-8s %-10s %4s %7s %6s %5s";
  private static final String NARROW_ROW = "%1$-8s %3$4s %4$7s %5$6s %6$5s";
  private static final int STYLES_FROM = 51;

  private final Screens screens;
  private final Menu menu = new Menu();
  private final int puzzles;

  ProgressScreen(Screens screens) {
    this.screens = screens;
    this.puzzles = new Training(screens.player()).puzzles().size();
    menu.select(screens.store().get(Setting.LEVEL) - 1);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(Persona.ALL.stream().map(this::play).toList());
    all.add(Command.note("arrows", "choose"));
    all.add(
        Command.item("play", () -> play(menu.selected(Persona.ALL.size()) + 1))
            .key(Input.Key.ENTER)
            .onBar(true));
    all.add(Command.unlisted(screens::back).key("m"));
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Progress progress = screens.store().progress();
    String format = canvas.columns() < STYLES_FROM ? NARROW_ROW : ROW;
    List<Menu.Row> rows = new ArrayList<>();
    for (Persona persona : Persona.ALL) {
      Stream<String> counts =
          Stream.of(Result.values()).map(result -> count(progress.count(persona.level(), result)));
      Object[] cells = Stream.concat(Stream.of(persona.name(), persona.style()), counts).toArray();
      rows.add(new Menu.Row(play(persona).label(format.formatted(cells))));
    }
    Canvas body = canvas.page("Opponents and progress", menu.help(rows), Ink.PLAIN);
    body.put(
        5, 0, format.formatted("Opponent", "Style", "Won", "Helped", "Drawn", "Lost"), Ink.STRONG);
    menu.draw(body.area(0, 1, body.columns(), rows.size()), rows);
    Canvas notes = body.area(2, rows.size() + 2, body.columns(), body.rows());
    int row = notes.paragraph(0, "Helped: won with a hint, an undo or a retry.", Ink.FAINT);
    row =
        notes.paragraph(
            row + 1,
            "Puzzles solved: " + progress.solved().size() + " of " + puzzles + ".",
            Ink.PLAIN);
    notes.paragraph(row, Words.suggestion(screens.store().get(Setting.LEVEL), progress), Ink.GOOD);
  }

  private Command play(Persona persona) {
    return Command.item("play " + persona.name(), () -> play(persona.level()))
        .key(String.valueOf(persona.level()))
        .help(persona.description());
  }

  private void play(int level) throws CommandException {
    screens.store().set(Setting.LEVEL, level);
    screens.start(screens.nextGame());
  }

  private static String count(int count) {
    return count == 0 ? "-" : Integer.toString(count);
  }
}
