package gomoku.terminal;

import java.util.PriorityQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tasks from any thread, for one thread at a time to run in the order in which they fall due. */
final class TaskQueue {
  static final long NEVER = Long.MAX_VALUE;

  private record Entry(long due, long serial, Runnable task) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return due != other.due ? Long.compare(due, other.due) : Long.compare(serial, other.serial);
    }
  }

  private final PriorityQueue<Entry> entries = new PriorityQueue<>();
  private final LongSupplier clock;
  private volatile Runnable listener = () -> {};
  private long serial;

  TaskQueue(LongSupplier clock) {
    this.clock = clock;
  }

  /** Sets what is told of each new task, for an owner that does not {@link #await} them. */
  void onAdd(Runnable newListener) {
    listener = newListener;
  }

  void add(long delayMillis, Runnable task) {
    synchronized (this) {
      entries.add(new Entry(clock.getAsLong() + Math.max(0, delayMillis), serial++, task));
      notifyAll();
    }
    listener.run();
  }

  /** Puts a task ahead of all others. Only the thread that is running them may do so. */
  synchronized void addFirst(Runnable task) {
    entries.add(new Entry(Math.min(clock.getAsLong(), nextDue()) - 1, serial++, task));
  }

  synchronized int size() {
    return entries.size();
  }

  /** Drops a task, if it is still waiting. */
  synchronized void remove(Runnable task) {
    entries.removeIf(entry -> entry.task() == task);
  }

  /** Takes the next task that is due, if one is. */
  synchronized @Nullable Runnable poll() {
    return millisToNext() > 0 ? null : entries.remove().task();
  }

  /** Sleeps until a task is due; an idle player costs no processor time. */
  synchronized void await() throws InterruptedException {
    for (long millis = millisToNext(); millis > 0; millis = millisToNext()) {
      wait(millis);
    }
  }

  /** The time at which the next task is due, or {@link #NEVER}. */
  synchronized long nextDue() {
    Entry next = entries.peek();
    return next == null ? NEVER : next.due();
  }

  private long millisToNext() {
    return entries.isEmpty() ? Integer.MAX_VALUE : nextDue() - clock.getAsLong();
  }
}
