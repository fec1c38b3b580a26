package gomoku.lobby;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.engine.Engine;
import gomoku.match.Engines;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EnginePoolTest {
  private final AtomicLong clock = new AtomicLong();
  private EnginePool pool = new EnginePool(1, Engine::new, clock::get, Runnable::run);

  /** A search that holds its engine until it is released, and shows its stop signal meanwhile. */
  private static final class Search {
    final CompletableFuture<BooleanSupplier> started = new CompletableFuture<>();
    final CompletableFuture<Void> released = new CompletableFuture<>();
    final CompletableFuture<Long> granted;

    Search(Engines share, long wanted) {
      granted =
          share.submit(
              wanted,
              (engine, millis, stop) -> {
                started.complete(stop);
                released.join();
                return millis;
              });
    }

    boolean mustStop() throws Exception {
      return started.get(30, SECONDS).getAsBoolean();
    }

    long finish() throws Exception {
      released.complete(null);
      return granted.get(30, SECONDS);
    }
  }

  @AfterEach
  void close() {
    pool.close();
  }

  @Test
  void aSearchThatKeepsNobodyWaitingRunsToTheCap() throws Exception {
    Search search = new Search(pool.share(), 86_400_000);
    assertThat(search.mustStop()).isFalse();
    clock.set(EnginePool.CAP_MILLIS - 1);
    assertThat(search.mustStop()).isFalse();
    clock.incrementAndGet();
    assertThat(search.mustStop()).isTrue();
    assertThat(search.finish()).isEqualTo(EnginePool.CAP_MILLIS);
  }

  @Test
  void aDeepSearchGivesWayOnceItHasHadItsShare() throws Exception {
    Search deep = new Search(pool.share(), 3000);
    assertThat(deep.mustStop()).isFalse();
    Search waiting = new Search(pool.share(), 3000);
    clock.set(EnginePool.SHARE_MILLIS - 1);
    assertThat(deep.mustStop()).isFalse();
    clock.incrementAndGet();
    assertThat(deep.mustStop()).isTrue();
    deep.finish();
    assertThat(waiting.mustStop()).isFalse();
    waiting.finish();
  }

  @Test
  void aPlayerWithCheapMovesGoesAheadOfOneWithDearOnes() throws Exception {
    Engines heavy = pool.share();
    Search dear = new Search(heavy, 3000);
    dear.mustStop();
    clock.set(1000);
    dear.finish();
    Search blocker = new Search(pool.share(), 3000);
    blocker.mustStop();
    List<String> order = new CopyOnWriteArrayList<>();
    var last = heavy.submit(3000, (engine, millis, stop) -> order.add("heavy"));
    clock.addAndGet(50);
    pool.share().submit(3000, (engine, millis, stop) -> order.add("light"));
    blocker.finish();
    last.get(30, SECONDS);
    assertThat(order).containsExactly("light", "heavy");
  }

  @Test
  void onePlayerCannotTakeEveryEngine() throws Exception {
    pool.close();
    pool = new EnginePool(2, Engine::new, clock::get, Runnable::run);
    Engines greedy = pool.share();
    Search first = new Search(greedy, 3000);
    Search second = new Search(greedy, 3000);
    first.mustStop();
    assertThat(pool.share().submit(1, (engine, millis, stop) -> "served").get(30, SECONDS))
        .isEqualTo("served");
    assertThat(second.started).isNotDone();
    first.finish();
    second.finish();
  }

  @Test
  void cancellingStopsARunningTaskAndDropsAQueuedOne() throws Exception {
    Search running = new Search(pool.share(), 3000);
    assertThat(running.mustStop()).isFalse();
    Search queued = new Search(pool.share(), 3000);
    queued.granted.cancel(false);
    running.granted.cancel(false);
    assertThat(running.mustStop()).isTrue();
    running.released.complete(null);
    new Search(pool.share(), 1).finish();
    assertThat(queued.started).isNotDone();
  }

  @Test
  void aTaskThatFailsCostsThePoolNoEngine() throws Exception {
    Engines share = pool.share();
    var failed =
        share.submit(
            1,
            (engine, millis, stop) -> {
              throw new IllegalStateException("broken");
            });
    assertThatThrownBy(() -> failed.get(30, SECONDS)).hasRootCauseMessage("broken");
    assertThat(new Search(share, 7).finish()).isEqualTo(7);
  }
}
