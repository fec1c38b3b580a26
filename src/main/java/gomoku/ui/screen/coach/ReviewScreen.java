package gomoku.ui.screen.coach;

import gomoku.coach.Review;
import gomoku.coach.Review.Note;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Stepper;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks through a reviewed game, starting at its turning point. */
public final class ReviewScreen implements Screen {
  private final Window window;
  private final Review review;
  private final @Nullable Consumer<Game> retry;
  private final Stepper moves;

  /**
   * Shows a review.
   *
   * @param retry takes the game just before the turning point, once this screen has closed; null to
   *     offer no retry
   */
  public ReviewScreen(Window window, Review review, @Nullable Consumer<Game> retry) {
    this.window = window;
    this.review = review;
    this.retry = retry;
    int last = review.game().moveCount();
    moves = new Stepper(review.turningPoint().map(Note::number).orElse(last), last);
  }

  @Override
  public void draw(Canvas canvas) {
    int shown = moves.at();
    GameView view =
        new GameView(review.game().rewind(shown))
            .title("Review", "Move " + shown + " of " + review.game().moveCount())
            .player(Stone.X, review.names().x(), "", false)
            .player(Stone.O, review.names().o(), "", false)
            .section("Who was ahead", new GraphSection(review.chances(), shown, moves::go))
            .section("Mistakes", new FaultList(review, shown, moves::go))
            .keys(keys(canvas));
    if (shown == 0) {
      view.status(review.summary(), Ink.PLAIN);
    } else {
      explain(view, review.notes().get(shown - 1));
    }
    view.draw(canvas);
  }

  private void explain(GameView view, Note note) {
    String verdict = note.verdict().toString();
    String lead =
        review.turningPoint().filter(note::equals).isPresent()
            ? "Turning point: "
            : Character.toUpperCase(verdict.charAt(0)) + verdict.substring(1) + ": ";
    if (!note.verdict().isFault()) {
      view.status(lead + note.reason(), Ink.PLAIN);
      return;
    }
    view.status(lead + note.reason() + " " + review.advice(note), Ink.WARNING)
        .mark(review.ignoredStones(note), Mark.BLOCK);
    if (note.better() != null) {
      view.mark(List.of(note.better()), Mark.ADVISED).note("* the better move", Ink.PLAIN);
    }
  }

  private List<Action> keys(Canvas canvas) {
    List<Action> keys = new ArrayList<>(moves.bind(canvas));
    if (!review.faults().isEmpty()) {
      keys.add(Action.of("[N]ext mistake", this::nextFault));
    }
    if (!review.forcedWin().isEmpty()) {
      keys.add(Action.of("[F]orced win", () -> window.push(new ForcedWinScreen(window, review))));
    }
    Consumer<Game> start = retry;
    if (start != null) {
      review.retry().ifPresent(game -> keys.add(retry(game, start)));
    }
    keys.add(Action.of("[Esc] Back", window::pop));
    return keys;
  }

  private Action retry(Game game, Consumer<Game> start) {
    return Action.of(
        "Retr[Y]",
        () -> {
          window.pop();
          start.accept(game);
        });
  }

  private void nextFault() {
    List<Note> faults = review.faults();
    moves.go(
        faults.stream()
            .filter(note -> note.number() > moves.at())
            .findFirst()
            .orElse(faults.get(0))
            .number());
  }
}
