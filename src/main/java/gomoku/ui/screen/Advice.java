package gomoku.ui.screen;

import gomoku.coach.Hint;
import gomoku.coach.Threats;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.ui.Coaching;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the player is told about one position, each part worked out once and only if wanted. */
final class Advice {
  private final MatchState state;
  private final Game game;
  private final List<Point> forbidden;
  private @Nullable Threats threats;
  private @Nullable CompletableFuture<Hint> hint;
  private int hintsAsked;

  Advice(MatchState state) {
    this.state = state;
    this.game = state.game();
    this.forbidden = game.forbidden();
  }

  /** Asks for the idea, or the second time for the point. The search runs on another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a redraw.
  void askForHint(Coaching coaching, Window window) {
    if (hint == null || hint.isCompletedExceptionally()) {
      hintsAsked = 0;
      hint = coaching.hint(game, Words.names(state));
      hint.whenComplete((found, failure) -> window.post(() -> {}));
    }
    hintsAsked++;
  }

  void cancel() {
    if (hint != null) {
      hint.cancel(false);
    }
  }

  /** Returns the hint if one was asked for, else the threat if they are wanted, else nothing. */
  String sentence(boolean withThreats) {
    if (hint == null) {
      return withThreats ? threats().sentence() : "";
    }
    if (hint.isCompletedExceptionally()) {
      return "No hint could be found. Press T to try again.";
    }
    if (!hint.isDone()) {
      return "Looking for a hint...";
    }
    return "Hint: "
        + (hintsAsked == 1 ? hint.join().idea() + " T shows where." : hint.join().answer());
  }

  void mark(GameView view, boolean withThreats) {
    view.mark(forbidden, Mark.FORBIDDEN);
    if (withThreats) {
      threats()
          .marks()
          .forEach(
              (point, mark) ->
                  view.mark(
                      List.of(point), mark == Threats.Mark.BLOCK ? Mark.BLOCK : Mark.ADVISED));
    }
    if (hintsAsked > 1 && hint != null && hint.isDone() && !hint.isCompletedExceptionally()) {
      view.mark(List.of(hint.join().point()), Mark.ADVISED);
    }
  }

  /** Returns what the marks now on the board mean. */
  String legend(boolean withThreats) {
    StringBuilder legend = new StringBuilder(forbidden.isEmpty() ? "" : " #  forbidden    ");
    if (withThreats && threats().marks().containsValue(Threats.Mark.BLOCK)) {
      legend.append(" !  block here");
    } else if (hintsAsked > 1 || (withThreats && !threats().marks().isEmpty())) {
      legend.append(" *  play here");
    }
    return legend.toString();
  }

  private Threats threats() {
    if (threats == null) {
      threats = state.awaitsOrdinaryMove() ? Threats.of(game, Words.names(state)) : Threats.NONE;
    }
    return threats;
  }
}
