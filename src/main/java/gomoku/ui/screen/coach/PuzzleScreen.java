package gomoku.ui.screen.coach;

import gomoku.coach.Attempt;
import gomoku.coach.Attempt.State;
import gomoku.coach.Hint;
import gomoku.coach.Puzzle;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.terminal.Input;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays puzzles, one after another. */
public final class PuzzleScreen implements Screen {
  private final Window window;
  private final Player player;
  private final Coaching coaching;
  private final Cursor cursor = new Cursor();
  private final Errand errand;
  private Attempt attempt;

  /** The board with the player's stone on it, while the move is being judged. */
  private @Nullable Game pending;

  private @Nullable Hint hint;
  private boolean hintShowsPoint;
  private String notices = "";

  /** Opens at a puzzle. */
  public PuzzleScreen(Window window, Player player, Puzzle puzzle) {
    this.window = window;
    this.player = player;
    coaching = new Coaching(player);
    errand = new Errand(window, this::apologise);
    attempt = Attempt.of(puzzle);
  }

  @Override
  public void draw(Canvas canvas) {
    Puzzle puzzle = attempt.puzzle();
    GameView view =
        new GameView(pending == null ? attempt.game() : pending)
            .title("Puzzle " + puzzle.id(), Words.rule(puzzle.game().rule()))
            .note(coaching.solved().contains(puzzle.id()) ? "Solved" : "", Ink.GOOD)
            .player(puzzle.game().toMove(), "You", puzzle.grade(), attempt.state() == State.OPEN)
            .text("Your task", puzzle.task() + " Make threats that cannot all be blocked.")
            .text("Progress", progress(puzzle))
            .mark(attempt.game().forbidden(), Mark.FORBIDDEN)
            .keys(keys());
    if (attempt.state() == State.OPEN) {
      view.cursor(cursor, this::place);
    }
    if (pending != null) {
      view.status("Looking for a defence...", Ink.PLAIN);
    } else if (hint != null) {
      view.status("Hint: " + (hintShowsPoint ? hint.answer() : hint.idea()), Ink.PLAIN)
          .mark(hintShowsPoint ? List.of(hint.point()) : List.of(), Mark.ADVISED);
    } else {
      view.status(attempt.message() + " " + notices.strip(), ink());
    }
    view.draw(canvas);
  }

  private String progress(Puzzle puzzle) {
    List<Puzzle> all = coaching.puzzles();
    long solved = all.stream().filter(each -> coaching.solved().contains(each.id())).count();
    return solved
        + " of "
        + all.size()
        + " solved."
        + (puzzle.isOwn() ? " This is a win that you missed in a game." : "");
  }

  private Ink ink() {
    return switch (attempt.state()) {
      case OPEN -> Ink.PLAIN;
      case REFUTED -> Ink.WARNING;
      case SOLVED -> Ink.GOOD;
    };
  }

  private List<Action> keys() {
    List<Action> keys = new ArrayList<>();
    Action restart = Action.of("[R]estart", () -> show(Attempt.of(attempt.puzzle())));
    Action next = Action.of("[N]ext", () -> turn(1));
    switch (attempt.state()) {
      case OPEN ->
          keys.addAll(
              List.of(
                  Action.note("Space place"), Action.of("hin[T]", this::hint), restart.or('u')));
      case REFUTED ->
          keys.addAll(
              List.of(
                  Action.of("[Space] Try again", () -> show(attempt.takeBack()))
                      .or(Input.Key.ENTER)
                      .or('u'),
                  restart));
      case SOLVED -> {
        keys.add(restart);
        next = Action.of("[N]ext puzzle", () -> turn(1)).or(' ').or(Input.Key.ENTER);
      }
    }
    keys.add(next);
    keys.add(Action.of("[P]revious", () -> turn(-1)));
    keys.add(
        Action.of(
            "[B]rowse",
            () -> window.push(new PuzzleList(window, coaching, attempt.puzzle(), this::open))));
    keys.add(Action.of("[Esc] Back", window::pop));
    return keys;
  }

  private void place(Point point) {
    if (pending == null) {
      pending = attempt.game().play(point) instanceof Game after ? after : null;
      errand.await(coaching.judge(attempt, point), this::show);
    }
  }

  private void hint() {
    if (hint != null) {
      hintShowsPoint = true;
      cursor.moveTo(hint.point());
    } else if (!errand.isRunning()) {
      errand.await(coaching.hint(attempt), found -> hint = found);
    }
  }

  private void apologise() {
    show(attempt);
    notices += " The engine could not answer. Try again.";
  }

  private void turn(int step) {
    List<Puzzle> all = coaching.puzzles();
    open(all.get(Math.floorMod(all.indexOf(attempt.puzzle()) + step, all.size())));
  }

  private void open(Puzzle puzzle) {
    cursor.reset();
    show(Attempt.of(puzzle));
  }

  private void show(Attempt next) {
    errand.cancel();
    attempt = next;
    pending = null;
    hint = null;
    hintShowsPoint = false;
    notices = String.join(" ", player.store().takeNotices());
  }

  @Override
  public void onClose() {
    errand.cancel();
  }
}
