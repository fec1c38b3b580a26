package gomoku.match;

import java.util.concurrent.ThreadFactory;

/** Makes named threads that do not keep the program running. */
public record DaemonThreads(String name) implements ThreadFactory {
  @Override
  public Thread newThread(Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
