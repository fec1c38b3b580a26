package gomoku.match;

import gomoku.engine.Limits;
import gomoku.engine.Skill;
import gomoku.rules.Game;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress at one keyboard. It takes the people's requests, gets the computer's replies,
 * and has each change kept before anyone is told of it. Any thread may call it; it owns none.
 */
public final class Match implements AutoCloseable {
  /** How long the strongest level may think during one turn of the player's. */
  private static final long PONDER_MILLIS = 10_000;

  private final Keeper keeper;
  private final Table table;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private volatile MatchState state;
  private volatile long turnBegan;
  private boolean running;
  private boolean pauses = true;
  private @Nullable ComputerTurn turn;
  private @Nullable Future<?> pondering;

  /** Hears of changes, in order, on any thread and under the match's lock: it should only queue. */
  @FunctionalInterface
  public interface Listener {
    /** Takes what happened, and the state that it led to. */
    void changed(Event event, MatchState state);
  }

  /** Makes a match that waits for {@link #start}. */
  public Match(MatchState state, Keeper keeper, Table table) {
    this.state = state;
    this.keeper = keeper;
    this.table = table;
  }

  /** Adds a listener, and lets the computer move if it is its turn. It undoes {@link #close}. */
  public synchronized void start(Listener listener) {
    listeners.add(listener);
    if (!running) {
      running = true;
      beginTurn();
    }
  }

  /** Has the computer reply without its pause, for a display on which every board stays. */
  public synchronized void skipPauses() {
    pauses = false;
  }

  /** Returns the match as it stands. */
  public MatchState state() {
    return state;
  }

  /** Returns whether the latest change reached the disk, and if not, why. */
  public Saving saving() {
    return keeper.saving();
  }

  /** Returns how long the present turn has lasted, in milliseconds. */
  public long turnMillis() {
    return table.ticker().millis() - turnBegan;
  }

  /** Places a stone for the person whose turn it is. */
  public synchronized Optional<Denial> play(Point point) {
    return apply(Event.PLAYED, state.play(person(), point));
  }

  /** Makes a Swap2 choice for the person whose turn it is. */
  public synchronized Optional<Denial> choose(Choice choice) {
    return apply(Event.CHOSE, state.choose(person(), choice));
  }

  /** Goes back to a person's last turn, and drops any reply that the computer is working on. */
  public synchronized Optional<Denial> undo() {
    return apply(Event.UNDONE, state.undo());
  }

  /** Brings back what the latest undo took away. */
  public synchronized Optional<Denial> redo() {
    return apply(Event.REDONE, state.redo());
  }

  /** Gives up for the computer's challenger, or else for the person whose turn it is. */
  public synchronized Optional<Denial> resign() {
    return apply(Event.RESIGNED, state.lose(person(), Ending.RESIGNATION));
  }

  /** Notes that the player has had a hint, so that a win is counted apart. */
  public synchronized void noteHint() {
    if (!state.isAssisted() && !state.game().isOver()) {
      state = state.assisted();
      keeper.keep(state);
    }
  }

  /** Makes the computer play the best move that it has found so far. */
  public synchronized void moveNow() {
    if (turn == null && running && state.isComputersTurn()) {
      beginTurn();
    }
    if (turn != null) {
      turn.hurry();
    }
  }

  /** Stops the computer and drops the listeners. The game is already saved. */
  @Override
  public synchronized void close() {
    running = false;
    listeners.clear();
    endTurn();
  }

  private Role person() {
    return state.seats().challenger().orElse(state.actor());
  }

  private Optional<Denial> apply(Event event, Reply reply) {
    if (reply instanceof Denial denial) {
      return Optional.of(denial);
    }
    endTurn();
    MatchState next = (MatchState) reply;
    keeper.keep(next);
    state = next;
    tell(event);
    beginTurn();
    return Optional.empty();
  }

  private void tell(Event event) {
    listeners.forEach(listener -> listener.changed(event, state));
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  private void beginTurn() {
    turnBegan = table.ticker().millis();
    if (running && state.isComputersTurn()) {
      ComputerTurn begun = new ComputerTurn(state, table, pauses ? table.pause().getAsLong() : 0);
      turn = begun;
      begun.reply().whenComplete((reply, failure) -> finish(begun, reply));
    } else if (running && ponders()) {
      Game game = state.game();
      pondering =
          table
              .engines()
              .whileIdle(
                  PONDER_MILLIS,
                  (engine, millis, stop) ->
                      engine.analyze(game, Limits.NONE.withMillis(millis), stop, found -> {}));
    }
  }

  private boolean ponders() {
    return state.awaitsOrdinaryMove() && state.seats().level().orElse(0) == Skill.Level.MAX;
  }

  private synchronized void finish(ComputerTurn finished, @Nullable Reply reply) {
    if (turn != finished) {
      return;
    }
    turn = null;
    if (reply instanceof MatchState) {
      apply(state.options().isEmpty() ? Event.PLAYED : Event.CHOSE, reply);
    } else {
      tell(Event.STALLED);
    }
  }

  private void endTurn() {
    ComputerTurn dropped = turn;
    turn = null;
    if (dropped != null) {
      dropped.cancel();
    }
    if (pondering != null) {
      pondering.cancel(false);
      pondering = null;
    }
  }
}
