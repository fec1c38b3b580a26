package gomoku.ui.control;

import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.match.Ticker;
import gomoku.ui.PuzzleChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;

/** As many puzzles as can be solved in three minutes, each harder than the last. */
public final class Rush {
  private static final long MILLIS = 180_000;
  private static final int MISSES = 3;
  private static final int FIRST_RATING = 500;
  private static final int RATING_STEP = 45;

  private final Ticker ticker;
  private final long endsAt;
  private final Future<?> alarm;
  private final List<Puzzle> unused;
  private int solved;
  private int missed;
  private boolean over;

  Rush(FrontEnd front, PuzzleChoice choice, Runnable onTimeUp) {
    ticker = front.player().ticker();
    endsAt = ticker.millis() + MILLIS;
    alarm =
        ticker.after(
            MILLIS,
            () ->
                front.execute(
                    () -> {
                      if (!over) {
                        onTimeUp.run();
                      }
                    }));
    unused = new ArrayList<>(Puzzles.shipped().stream().filter(choice::allows).toList());
    Collections.shuffle(unused, new Random(endsAt));
  }

  public boolean isOver() {
    return over;
  }

  public long millisLeft() {
    return over ? 0 : endsAt - ticker.millis();
  }

  public int solved() {
    return solved;
  }

  public String tally() {
    return solved + " solved, " + missed + " of " + MISSES + " misses.";
  }

  /** Counts a puzzle, and says whether the rush goes on. */
  boolean count(boolean right) {
    solved += right ? 1 : 0;
    missed += right ? 0 : 1;
    return missed < MISSES && !unused.isEmpty();
  }

  Puzzle next() {
    int rating = FIRST_RATING + RATING_STEP * solved;
    Puzzle next =
        Collections.min(
            unused,
            Comparator.comparingInt(it -> Math.abs(it.rating() - rating) / (2 * RATING_STEP)));
    unused.remove(next);
    return next;
  }

  void end() {
    over = true;
    alarm.cancel(false);
  }
}
