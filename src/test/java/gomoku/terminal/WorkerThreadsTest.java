package gomoku.terminal;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.concurrent.DaemonThreads;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class WorkerThreadsTest {
  private final DaemonThreads threads = new DaemonThreads("test");
  private final WorkerThreads workers =
      new WorkerThreads(2, threads, Executors.newSingleThreadScheduledExecutor(threads));

  @Test
  void aCrowdOfShortTasksSharesAFewThreads() throws InterruptedException {
    Set<Thread> used = ConcurrentHashMap.newKeySet();
    CountDownLatch done = new CountDownLatch(5000);
    for (int task = 0; task < 5000; task++) {
      workers.execute(
          () -> {
            used.add(Thread.currentThread());
            done.countDown();
          });
    }
    assertThat(done.await(30, SECONDS)).isTrue();
    // A stall of the whole machine makes those at work look held up.
    assertThat(used.size()).isLessThan(10);
  }

  @Test
  void tasksThatAreLateWithoutSleepingKeepNobodyWaiting() throws Exception {
    CompletableFuture<Boolean> ran = new CompletableFuture<>();
    for (int task = 0; task < 3; task++) {
      workers.execute(
          () -> {
            while (!ran.isDone()) {
              Thread.onSpinWait();
            }
          });
    }
    workers.execute(() -> ran.complete(true));
    assertThat(ran.completeOnTimeout(false, 30, SECONDS).get()).isTrue();
  }
}
