package gomoku.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class LocalTerminalIT {
  /** A program that never returns from its first key. */
  static final class Stuck implements Console.Program {
    public static void main(String[] args) {
      LocalTerminal.open().orElseThrow().console().run(new Stuck());
    }

    @Override
    public void draw(Display display) {
      display.put(0, 0, 80, "ready", Style.PLAIN);
    }

    @Override
    public void handle(Input input, Display display) {
      System.out.println("stuck");
      new Semaphore(0).acquireUninterruptibly();
    }
  }

  @Test
  void aKilledGameGivesTheTerminalBackEvenIfItIsStuck() throws IOException {
    String command =
        "%s -cp %s %s; echo ended; read line"
            .formatted(
                Pty.quote(Path.of(System.getProperty("java.home"), "bin", "java")),
                Pty.quote(System.getProperty("java.class.path")),
                Pty.quote(Stuck.class.getName()));
    try (Pty pty = new Pty(80, 24, Map.of(), command)) {
      pty.await("ready").type("x").await("stuck").signal("java", "TERM").await("ended");
      assertThat(pty.terminal().isRestored()).isTrue();
      assertThat(pty.stty("-a")).contains(" icanon", " echo ");
    }
  }
}
