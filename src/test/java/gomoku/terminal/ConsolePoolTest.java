package gomoku.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.concurrent.DaemonThreads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsolePoolTest {
  private final ConsolePool pool =
      new ConsolePool(
          new DaemonThreads("test"), new InputPace(() -> System.nanoTime() / 1_000_000));

  private final class Player implements Console.Program {
    final StringBuilder typed = new StringBuilder();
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
      int key = ((Input.Typed) input).codePoint();
      if (key == '!') {
        throw new IllegalStateException("a fault in a screen");
      }
      typed.appendCodePoint(key);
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
  void keysPastTheAllowanceAreAllActedOnInOrderBeforeTheEnd() throws Exception {
    Player player = new Player();
    String keys = "five五".repeat(InputPace.AT_ONCE / 4);
    player.console.receive(keys.getBytes(UTF_8));
    player.console.receive("more".getBytes(UTF_8));
    player.endAfter(0);
    assertThat(player.typed).hasToString(keys + "more");
  }

  @Test
  void aFloodThatIsCutOffIsDroppedButOrdinaryKeysStillCount() throws Exception {
    Player flooder = new Player();
    Player player = new Player();
    flooder.console.receive("x".repeat(500_000).getBytes(UTF_8));
    player.console.receive("y".repeat(100).getBytes(UTF_8));
    for (Player each : List.of(player, flooder)) {
      each.console.cutOff();
      each.ended.get(30, SECONDS);
      assertThat(each.terminal.isRestored()).isTrue();
    }
    assertThat(player.typed).hasSize(100);
    assertThat(flooder.typed).hasSizeLessThan(50_000);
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
