package gomoku.match;

import gomoku.record.Format;
import gomoku.rules.Game;
import gomoku.rules.Swap2.Role;
import gomoku.store.GameFile;
import gomoku.store.Result;
import gomoku.store.Store;
import gomoku.store.StoreException;

/** Keeps a match in a player's store: each move in its file, and the result in their progress. */
public final class Autosave implements Keeper {
  private final Store store;
  private final GameFile slot;
  private final Game found;
  private volatile Saving saving;

  /** The game is as it was when the match was set up; a result that it had then is not counted. */
  public Autosave(Store store, GameFile slot, Game found) {
    this.store = store;
    this.slot = slot;
    this.found = found;
    this.saving = store.games().areKept() ? new Saving.Saved() : new Saving.Off();
  }

  @Override
  public void keep(MatchState state) {
    if (state.seats().standIn() != null) {
      return;
    }
    // An empty board gets no file, so that Continue is not hidden by a game that never began.
    boolean begun = slot.exists() || state.game().board().emptyPoints().size() < area(state);
    if (store.games().areKept() && begun) {
      try {
        slot.write(Format.sgf(MatchRecord.write(state)));
        saving = new Saving.Saved();
      } catch (StoreException trouble) {
        saving = new Saving.Failed(trouble.getMessage());
      }
    }
    if (begun && state.game().isOver() && !state.game().equals(found)) {
      count(state);
    }
  }

  @Override
  public Saving saving() {
    return saving;
  }

  private static int area(MatchState state) {
    return state.game().size() * state.game().size();
  }

  private void count(MatchState state) {
    Seats seats = state.seats();
    if (seats.level().isPresent()) {
      Role player = seats.challenger().orElseThrow();
      Result won = state.isAssisted() ? Result.HELPED : Result.WON;
      Result result =
          state.winner().map(it -> it == player ? won : Result.LOST).orElse(Result.DRAWN);
      store.update(progress -> progress.withResult(slot.name(), seats.level().getAsInt(), result));
    }
  }
}
