package gomoku.concurrent;

import java.util.concurrent.ThreadFactory;

/** Makes named threads that do not keep the program running. */
public record DaemonThreads(String name) implements ThreadFactory {
  /** Starts one such thread, and returns it. */
  public static Thread start(String name, Runnable work) {
    Thread thread = new DaemonThreads(name).newThread(work);
    thread.start();
    return thread;
  }

  @Override
  public Thread newThread(Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
