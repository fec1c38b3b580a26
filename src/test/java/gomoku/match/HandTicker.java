package gomoku.match;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Time that passes only when the test says so. A delay of nothing is over at once. */
public final class HandTicker implements Ticker {
  private final List<Alarm> alarms = new ArrayList<>();
  private long now;
  public LocalDate today = Ticker.super.today();

  private record Alarm(long due, FutureTask<?> task) {}

  @Override
  public long millis() {
    return now;
  }

  @Override
  public Future<?> after(long millis, Runnable action) {
    FutureTask<?> task = new FutureTask<>(action, null);
    alarms.add(new Alarm(now + millis, task));
    pass(0);
    return task;
  }

  @Override
  public LocalDate today() {
    return today;
  }

  public void pass(long millis) {
    now += millis;
    List<Alarm> due = alarms.stream().filter(alarm -> alarm.due() <= now).toList();
    alarms.removeAll(due);
    due.forEach(alarm -> alarm.task().run());
  }
}
