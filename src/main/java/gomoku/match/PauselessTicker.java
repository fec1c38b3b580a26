package gomoku.match;

import java.util.concurrent.Future;

/**
 * Time that stands still while the process does, as when it is stopped or its machine is frozen. An
 * action may therefore run before its time on this scale.
 */
public final class PauselessTicker implements Ticker {
  private static final long BEAT_MILLIS = 100;

  /** Of a longer gap between two beats, only this much counts. */
  static final long LONGEST_GAP_MILLIS = 500;

  private record Beat(long real, long counted) {
    long countedAt(long now) {
      return counted + Math.min(now - real, LONGEST_GAP_MILLIS);
    }
  }

  private final Ticker real;
  private final Ticker heart;
  private volatile Beat latest;

  /** The heart runs nothing but the beats, so that slow actions cannot pass for a pause. */
  public PauselessTicker(Ticker real, Ticker heart) {
    this.real = real;
    this.heart = heart;
    latest = new Beat(real.millis(), 0);
    beat();
  }

  @Override
  public long millis() {
    return latest.countedAt(real.millis());
  }

  @Override
  public Future<?> after(long millis, Runnable action) {
    return real.after(millis, action);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It beats for as long as the process lives.
  private void beat() {
    long now = real.millis();
    latest = new Beat(now, latest.countedAt(now));
    heart.after(BEAT_MILLIS, this::beat);
  }
}
