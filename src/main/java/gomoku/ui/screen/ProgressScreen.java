package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.coach.Puzzles;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.Setting;
import gomoku.ui.Status;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The eight opponents with the player's results against each. Picking one starts a game. */
final class ProgressScreen implements Screen {
  private static final String ROW = "%-9s %-10s %4s %7s %6s %5s";
  private static final String NARROW_ROW = "%1$-9s %3$4s %4$7s %5$6s %6$5s";
  private static final int STYLES_FROM = 50;

  private final Navigator navigator;
  private final Menu menu = new Menu();
  private final int puzzles;

  ProgressScreen(Navigator navigator) {
    this.navigator = navigator;
    this.puzzles = Puzzles.shipped().size() + navigator.store().progress().ownPuzzles().size();
    menu.select(navigator.store().get(Setting.LEVEL) - 1);
  }

  @Override
  public void draw(Canvas canvas) {
    Progress progress = navigator.store().progress();
    String format = canvas.columns() < STYLES_FROM ? NARROW_ROW : ROW;
    List<Action> rows = new ArrayList<>();
    for (Persona persona : Persona.ALL) {
      int level = persona.level();
      String label =
          String.format(
              Locale.ROOT,
              format,
              level + " " + persona.name(),
              persona.style(),
              count(progress, level, Result.WON),
              count(progress, level, Result.HELPED),
              count(progress, level, Result.DRAWN),
              count(progress, level, Result.LOST));
      rows.add(
          Action.item(label, () -> play(level))
              .or(Character.forDigit(level, 10))
              .withHelp(persona.description()));
    }
    List<Action> keys =
        List.of(
            Action.note("Up/Down choose"),
            Action.of("[Enter] Play", () -> play(menu.selected() + 1)),
            Action.of("[Esc] Back", navigator.window()::pop).or('m'));
    Canvas body = canvas.page("Opponents and progress", menu.help(rows), Ink.PLAIN, keys);
    String header = String.format(format, "Opponent", "Style", "Won", "Helped", "Drawn", "Lost");
    body.put(2, 0, header, Ink.STRONG);
    menu.draw(body.area(0, 1, body.columns(), rows.size()), rows);
    Canvas notes = body.area(2, rows.size() + 2, body.columns(), body.rows());
    int row = notes.paragraph(0, "Helped: won with a hint, an undo or a retry.", Ink.FAINT);
    String solved = "Puzzles solved: " + progress.solved().size() + " of " + puzzles + ".";
    row = notes.paragraph(row + 1, solved, Ink.PLAIN);
    int level = navigator.store().get(Setting.LEVEL);
    notes.paragraph(row, Status.suggestion(level, progress).orElse(""), Ink.GOOD);
  }

  private void play(int level) {
    navigator.store().set(Setting.LEVEL, level);
    new NextGame(navigator).playComputer();
  }

  private static String count(Progress progress, int level, Result result) {
    int count = progress.count(level, result);
    return count == 0 ? "-" : Integer.toString(count);
  }
}
