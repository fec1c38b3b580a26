package gomoku.terminal;

import java.util.PriorityQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tasks from any thread, for one thread to run in the order in which they fall due. */
final class EventQueue {
  private record Event(long due, long serial, Runnable task) implements Comparable<Event> {
    @Override
    public int compareTo(Event other) {
      return due != other.due ? Long.compare(due, other.due) : Long.compare(serial, other.serial);
    }
  }

  private final PriorityQueue<Event> events = new PriorityQueue<>();
  private final LongSupplier clock;
  private long serial;

  EventQueue(LongSupplier clock) {
    this.clock = clock;
  }

  synchronized void add(long delayMillis, Runnable task) {
    events.add(new Event(clock.getAsLong() + Math.max(0, delayMillis), serial++, task));
    notifyAll();
  }

  /** Drops a task, if it is still waiting. */
  synchronized void remove(Runnable task) {
    events.removeIf(event -> event.task() == task);
  }

  /** Takes the next task that is due, if one is. */
  synchronized @Nullable Runnable poll() {
    return millisToNext() > 0 ? null : events.remove().task();
  }

  /** Sleeps until a task is due; an idle player costs no processor time. */
  synchronized void await() throws InterruptedException {
    for (long millis = millisToNext(); millis > 0; millis = millisToNext()) {
      wait(millis);
    }
  }

  private long millisToNext() {
    Event next = events.peek();
    return next == null ? Integer.MAX_VALUE : next.due() - clock.getAsLong();
  }
}
