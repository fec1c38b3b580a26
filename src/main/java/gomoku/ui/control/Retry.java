package gomoku.ui.control;

import gomoku.coach.Reviewer;
import gomoku.match.EngineTask;
import gomoku.match.Match;
import gomoku.match.MatchChange;
import gomoku.match.MatchState;
import gomoku.match.MatchView;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.ui.OpenedMatch;
import gomoku.ui.words.PlayerNames;
import gomoku.ui.words.ReviewWords;
import org.jspecify.annotations.Nullable;

/** A game that goes on from a position of another. The player's first move in it is judged. */
final class Retry {
  private static final long MILLIS = 3000;

  private final FrontEnd front;
  private final EngineTask judging = new EngineTask();
  private @Nullable Match match;
  private int from;

  Retry(FrontEnd front) {
    this.front = front;
  }

  void start(MatchState state, Game position) {
    OpenedMatch opened = front.player().matches().playOn(state, position);
    match = opened.match();
    from = opened.match().state().game().moveCount();
    front.play(opened);
  }

  /** Takes each change in any match. */
  void follow(Match changed, MatchState before, MatchView now) {
    if (now.change() == MatchChange.UNDONE) {
      cancel();
    }
    match = now.change() == MatchChange.REMATCH ? null : match;
    Game game = before.game();
    Point point = now.state().game().lastMove().map(Move::point).orElse(null);
    if (changed.equals(match)
        && now.change() == MatchChange.DECIDED
        && before.awaitsOrdinaryMove()
        && game.moveCount() == from
        && point != null
        && !now.state().isOver()) {
      ReviewWords words = new ReviewWords(PlayerNames.local(before).sides());
      judging.await(
          front
              .player()
              .engines()
              .submit(
                  MILLIS, (engine, millis, stop) -> Reviewer.tryMove(engine, game, point, stop)),
          front,
          trial -> front.say(words.retried(trial.note())),
          () -> {});
    }
  }

  boolean isJudging() {
    return judging.isRunning();
  }

  void cancel() {
    judging.cancel();
  }
}
