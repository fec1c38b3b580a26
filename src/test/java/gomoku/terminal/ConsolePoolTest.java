package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.match.DaemonThreads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsolePoolTest {
  private final ConsolePool pool = new ConsolePool(new DaemonThreads("test"));

  private final class Player implements Console.Program {
    final Emulator terminal = new Emulator(20, 3);
    final Console console =
        new Console(terminal, new Size(20, 3), new Capabilities(Colours.NONE, true));
    final CompletableFuture<Void> ended = pool.run(console, this);

    @Override
    public void draw(Display display) {
      display.put(0, 0, 20, "hello", Style.PLAIN);
    }

    @Override
    public void handle(Input input, Display display) {
      throw new IllegalStateException("a fault in a screen");
    }

    /** Waits for a task of the console's to end it. */
    void endAfter(long millis) throws Exception {
      console.after(millis, () -> console.stop(""));
      ended.get(30, SECONDS);
    }
  }

  @Test
  void tasksFromManyThreadsAllRunOneAtATime() throws Exception {
    Player player = new Player();
    List<Integer> ran = new ArrayList<>();
    IntStream.range(0, 20_000).parallel().forEach(task -> player.console.post(() -> ran.add(task)));
    player.endAfter(0);
    assertThat(ran).hasSize(20_000).doesNotHaveDuplicates();
    assertThat(player.terminal.isRestored()).isTrue();
  }

  @Test
  void aTimerWakesAConsoleThatWasWaitingForALaterOne() throws Exception {
    Player player = new Player();
    player.console.after(3_600_000, () -> {});
    CompletableFuture<Boolean> first = new CompletableFuture<>();
    player.console.after(20, () -> first.complete(true));
    assertThat(first.get(30, SECONDS)).isTrue();
    player.endAfter(20);
  }

  @Test
  void consolesThatAreHeldUpKeepNobodyWaiting() throws Exception {
    CompletableFuture<Void> released = new CompletableFuture<>();
    for (int count = 0; count < 50; count++) {
      new Player().console.post(released::join);
    }
    Player player = new Player();
    player.endAfter(1);
    released.complete(null);
    assertThat(player.terminal.isRestored()).isTrue();
  }

  @Test
  void aFaultRestoresTheTerminalAndIsPassedOn() throws Exception {
    Player player = new Player();
    player.console.after(20, () -> player.console.receive("!".getBytes(UTF_8)));
    assertThatThrownBy(() -> player.ended.get(30, SECONDS))
        .hasRootCauseMessage("a fault in a screen");
    assertThat(player.terminal.isRestored()).isTrue();
  }
}
