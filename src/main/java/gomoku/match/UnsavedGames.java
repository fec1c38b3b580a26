package gomoku.match;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The games of one player, or of one server, that the disk has refused. It keeps trying them. */
public final class UnsavedGames implements AutoCloseable {
  public static final long RETRY_MILLIS = 10_000;

  /** Bounds the memory that a disk which stays broken can take; past it, the oldest is given up. */
  private static final int MAX_GAMES = 1000;

  private final Ticker ticker;
  private final Set<Autosave> games = new LinkedHashSet<>();
  private @Nullable Future<?> timer;
  private boolean closed;

  public UnsavedGames(Ticker ticker) {
    this.ticker = ticker;
  }

  /** Tries them all now, and returns the cause and the cure for each that still fails. */
  public List<String> retry() {
    List<Autosave> tried = takeTimer();
    tried.forEach(Autosave::retry);
    return tried.stream().map(Autosave::anyFailure).flatMap(Optional::stream).toList();
  }

  /** Makes a last attempt, and stops the timer. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    retry();
  }

  synchronized void update(Autosave game, boolean failed) {
    if (!failed) {
      games.remove(game);
      return;
    }
    if (games.add(game) && games.size() > MAX_GAMES) {
      games.remove(games.iterator().next());
    }
    if (timer == null && !closed) {
      timer = ticker.after(RETRY_MILLIS, this::retry);
    }
  }

  private synchronized List<Autosave> takeTimer() {
    if (timer != null) {
      timer.cancel(false);
      timer = null;
    }
    return List.copyOf(games);
  }
}
