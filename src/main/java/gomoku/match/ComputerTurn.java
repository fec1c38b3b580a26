package gomoku.match;

import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.rules.Swap2.Stage;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** One turn of the computer's: a search, then whatever is left of its pause. */
final class ComputerTurn {
  private final MatchState state;
  private final Seat.Computer computer;
  private final CompletableFuture<Boolean> paused = new CompletableFuture<>();
  private final CompletableFuture<Reply> found;
  private volatile boolean hurried;

  @SuppressWarnings("FutureReturnValueIgnored")
  ComputerTurn(MatchState state, Table table, long pause) {
    this.state = state;
    this.computer = state.seats().computer().orElseThrow();
    table.ticker().after(pause, () -> paused.complete(true));
    found =
        table
            .engines()
            .submit(
                computer.millis(),
                (engine, millis, stop) ->
                    decide(engine, millis, () -> hurried || stop.getAsBoolean()));
  }

  /** Returns the state that follows, once both the search and the pause are over. */
  CompletableFuture<Reply> reply() {
    return found.thenCombine(paused, (reply, over) -> reply);
  }

  void hurry() {
    hurried = true;
    paused.complete(true);
  }

  void cancel() {
    found.cancel(false);
  }

  private Reply decide(Engine engine, long millis, BooleanSupplier stop) {
    Opponent opponent = computer.opponent();
    if (!state.options().isEmpty()) {
      return state.choose(
          state.actor(), opponent.choose(engine, state.game(), state.options(), millis, stop));
    }
    return state.play(
        state.actor(),
        state.stage() == Stage.SETTLED
            ? opponent.move(engine, state.game(), millis, stop)
            : opponent.openingStone(engine, state.game(), millis, stop));
  }
}
